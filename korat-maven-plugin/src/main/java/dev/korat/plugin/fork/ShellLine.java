package dev.korat.plugin.fork;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** A command as a user would type it. */
final class ShellLine {
  private static final boolean WINDOWS = File.separatorChar == '\\';

  private ShellLine() {}

  static String of(Path folder, List<String> command) {
    return (WINDOWS ? "cd /d " : "cd ")
        + quoted(folder.toString())
        + " && "
        + command.stream().map(ShellLine::quoted).collect(Collectors.joining(" "));
  }

  private static String quoted(String word) {
    if (word.matches("[\\w@+=:,./-]+")) {
      return word;
    }
    return WINDOWS
        ? '"' + word.replace("\"", "\\\"") + '"'
        : "'" + word.replace("'", "'\\''") + "'";
  }
}
