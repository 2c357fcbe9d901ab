package dev.korat.jml.translate;

import com.palantir.javapoet.CodeBlock;
import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Position;
import org.jspecify.annotations.Nullable;

/** The statements that hand a clause to the {@link Call} for its verdict. */
final class Verdicts {
  /** A class file cannot hold a much longer string. */
  private static final int MAX_TEXT = 10_000;

  private Verdicts() {}

  static CodeBlock of(String kind, Clause clause, Code condition, Scope scope) {
    return CodeBlock.of(
        "$L.$L($L,$W() -> $L);\n", scope.call(), kind, label(clause), condition.text());
  }

  /** The two arguments that name a clause: its text and its place. */
  static CodeBlock label(Clause clause) {
    return CodeBlock.of("$S,$W$S", text(clause), place(clause.position()));
  }

  static String text(Clause clause) {
    return shortened(clause.text());
  }

  static String shortened(String text) {
    return text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) + "..." : text;
  }

  static String place(Position position) {
    return position.file().getFileName() + ":" + position.line();
  }

  /** Statements under a condition; null stands for one that always holds. */
  static CodeBlock when(@Nullable Code condition, CodeBlock statements) {
    return condition == null || statements.isEmpty()
        ? statements
        : CodeBlock.of("if ($L) {\n$>$L$<}\n", condition.text(), statements);
  }
}
