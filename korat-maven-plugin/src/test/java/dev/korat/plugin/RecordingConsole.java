package dev.korat.plugin;

import dev.korat.plugin.report.Console;

/** Keeps the lines that a user would see. */
public final class RecordingConsole implements Console {
  private final StringBuilder text = new StringBuilder();

  @Override
  public void info(String line) {
    text.append(line).append('\n');
  }

  @Override
  public void warn(String line) {
    text.append("[WARNING] ").append(line).append('\n');
  }

  public String text() {
    return text.toString();
  }
}
