package dev.korat.jml.syntax;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ParserConfiguration.LanguageLevel;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Problem;
import dev.korat.jml.scan.ScannedFile;
import dev.korat.jml.scan.Token;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The declarations of a file, from JavaParser. It sees no body, so no new kind of statement can
 * trouble it, and it sees one long line, so that a column is an offset.
 */
final class JavaOutline {
  private JavaOutline() {}

  /** The declarations, or else nothing after a problem has been handed to the reporter. */
  static Optional<CompilationUnit> parse(ScannedFile source, Consumer<Problem> reporter) {
    Token undecoded = source.undecoded().orElse(null);
    if (undecoded != null) {
      reporter.accept(
          new Problem(
              new Clause(undecoded.text(), undecoded.position()),
              "The file is not in the module's encoding. Save it in that one, or correct project.build.sourceEncoding."));
      return Optional.empty();
    }
    ParserConfiguration configuration =
        new ParserConfiguration().setLanguageLevel(LanguageLevel.RAW).setAttributeComments(false);
    ParseResult<CompilationUnit> result = new JavaParser(configuration).parse(text(source));
    if (result.isSuccessful()) {
      return result.getResult();
    }
    int offset =
        result
            .getProblem(0)
            .getLocation()
            .flatMap(at -> at.getBegin().getRange())
            .map(range -> range.begin.column - 1)
            .orElse(0);
    String line = source.file().text().substring(offset).lines().findFirst().orElse("");
    reporter.accept(
        new Problem(
            new Clause(line.strip(), source.file().position(offset)),
            "The Java declaration here cannot be parsed, so the file's contracts cannot be read. Correct or simplify it."));
    return Optional.empty();
  }

  private static String text(ScannedFile source) {
    StringBuilder text = new StringBuilder(source.skeleton());
    List<Token> tokens = source.declarations();
    boolean specOnly = source.file().path().toString().endsWith(".jml");
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      if (token.kind() == Token.Kind.LITERAL) {
        text.replace(token.start(), token.end(), "0" + " ".repeat(token.text().length() - 1));
      } else if (specOnly
          && token.is(";")
          && endsHeader(tokens, i)
          && text.indexOf(" ", token.end()) == token.end()) {
        // A specification file gives its constructors no body, which Java's grammar demands.
        text.replace(token.start(), token.end() + 1, "{}");
      }
    }
    return text.toString();
  }

  private static boolean endsHeader(List<Token> tokens, int semicolon) {
    boolean parameters = false;
    for (int i = semicolon - 1; i >= 0 && !tokens.get(i).text().matches("[;{}]"); i--) {
      if (tokens.get(i).is("=")) {
        return false;
      }
      parameters |= tokens.get(i).is(")");
    }
    return parameters;
  }

  static int start(Node node) {
    return node.getBegin().orElseThrow().column - 1;
  }

  /** The offset of a node's last character. */
  static int last(Node node) {
    return node.getEnd().orElseThrow().column - 1;
  }
}
