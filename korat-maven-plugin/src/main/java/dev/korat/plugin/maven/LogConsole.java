package dev.korat.plugin.maven;

import dev.korat.plugin.report.Console;
import java.io.PrintStream;
import org.apache.maven.plugin.logging.Log;
import org.jspecify.annotations.Nullable;

/** Maven's log as a console. */
final class LogConsole implements Console {
  private final Log log;
  private final @Nullable PrintStream terminal;
  private int statusLength;

  /** The status goes to the terminal, as that of Maven's downloads does. Batch mode has none. */
  LogConsole(Log log, @Nullable PrintStream terminal) {
    this.log = log;
    this.terminal = terminal;
  }

  @Override
  public void info(String line) {
    log.info(Console.printable(line));
  }

  @Override
  public void warn(String line) {
    log.warn(Console.printable(line));
  }

  @Override
  public void status(String line) {
    if (terminal != null && statusLength + line.length() > 0) {
      terminal.print(line + " ".repeat(Math.max(0, statusLength - line.length())) + "\r");
      terminal.flush();
      statusLength = line.length();
    }
  }
}
