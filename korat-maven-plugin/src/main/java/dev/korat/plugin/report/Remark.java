package dev.korat.plugin.report;

import dev.korat.jml.api.Clause;
import java.io.File;
import java.nio.file.Path;

/**
 * A clause, and something to know about it.
 *
 * @param file relative to the module's folder
 */
public record Remark(String file, int line, String clause, String reason) {

  public static Remark on(Clause clause, String reason, Path base) {
    return new Remark(
        relative(clause.position().file(), base), clause.position().line(), clause.text(), reason);
  }

  static String relative(Path file, Path base) {
    Path shown = file.startsWith(base) ? base.relativize(file) : file;
    return shown.toString().replace(File.separatorChar, '/');
  }

  String describe() {
    return "%s:%d: %s (%s)".formatted(file, line, clause, reason);
  }
}
