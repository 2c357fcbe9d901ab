package dev.korat.plugin.maven;

import dev.korat.plugin.report.Console;
import org.apache.maven.plugin.logging.Log;

/** Maven's log as a console. */
record LogConsole(Log log) implements Console {
  @Override
  public void info(String line) {
    log.info(line);
  }

  @Override
  public void warn(String line) {
    log.warn(line);
  }
}
