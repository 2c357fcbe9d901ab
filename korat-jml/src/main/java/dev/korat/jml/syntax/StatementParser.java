package dev.korat.jml.syntax;

import dev.korat.jml.scan.Keywords;
import dev.korat.jml.scan.Token;
import dev.korat.jml.syntax.Node.Function;
import dev.korat.jml.syntax.Node.Java;
import dev.korat.jml.syntax.Node.Leaf;
import dev.korat.jml.syntax.Node.Term;
import dev.korat.jml.syntax.Node.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** The statements of model methods, lambdas and switch expressions. */
final class StatementParser {
  private static final Set<String> ANNOTATIONS =
      Keywords.words(
          "assert assume check show loop_invariant maintaining decreases decreasing loop_decreases loop_modifies loop_writes loop_assigns reachable unreachable");

  private static final Set<String> KEYWORDS =
      Keywords.words("} if else for while do return yield throw break continue case assert");

  private final Cursor in;
  private final ExpressionParser expressions;
  private final List<List<Token>> annotations = new ArrayList<>();
  private boolean returnsBigint;

  StatementParser(Cursor in, ExpressionParser expressions) {
    this.in = in;
    this.expressions = expressions;
  }

  /** The assertions and loop annotations that were read past. */
  List<List<Token>> annotations() {
    return annotations;
  }

  Node body(boolean bigint) {
    boolean outer = returnsBigint;
    returnsBigint = bigint;
    try {
      return statement();
    } finally {
      returnsBigint = outer;
    }
  }

  private Node statement() {
    List<Node> parts = new ArrayList<>();
    return in.nested(() -> {
      statement(parts);
      return new Java(parts);
    });
  }

  private void statement(List<Node> parts) {
    switch (in.peek().text()) {
      case "{" -> {
        parts.add(in.take());
        while (!in.moveTo(parts, "}")) {
          parts.add(statement());
        }
      }
      case ";" -> parts.add(in.take());
      case "if" -> {
        Collections.addAll(parts, in.take(), condition(), statement());
        if (in.moveTo(parts, "else")) {
          parts.add(statement());
        }
      }
      case "while" -> Collections.addAll(parts, in.take(), condition(), statement());
      case "do" ->
          Collections.addAll(
              parts, in.take(), statement(), in.expect("while"), condition(), in.expect(";"));
      case "for" -> forLoop(parts);
      case "switch" -> parts.add(switchBlock());
      case "return", "yield", "throw", "break", "continue" -> {
        boolean widened = in.at("return") && returnsBigint;
        parts.add(in.take());
        if (!in.at(";")) {
          parts.add(value(widened));
        }
        parts.add(in.expect(";"));
      }
      case "try", "synchronized", "class", "ghost" ->
          throw Rejection.cannotRun(
              in.peek(), "'" + in.peek().text() + "' is not run inside a specification");
      default -> other(parts);
    }
  }

  private void other(List<Node> parts) {
    if (in.peek().isWord() && in.peek(1).is(":")) {
      Collections.addAll(parts, in.take(), in.take(), statement());
    } else if (in.at("assert")
        || (ANNOTATIONS.contains(in.keyword()) && !in.peek(1).text().matches("[.=\\[]"))) {
      int start = in.index();
      skipAnnotation();
      annotations.add(in.since(start));
      parts.add(in.expect(";"));
    } else {
      declarationOrExpressions(parts);
      parts.add(in.expect(";"));
    }
  }

  /** A quantifier without parentheses has up to two semicolons of its own. */
  private void skipAnnotation() {
    int open = 0;
    int semicolons = 0;
    while (!in.atEnd() && (open > 0 || !in.at(";") || (semicolons-- > 0 && !startsStatement(1)))) {
      Token token = in.next();
      open += token.nesting();
      semicolons += open == 0 && token.text().matches("\\\\(forall|exists)") ? 2 : 0;
    }
  }

  /** Whether a keyword shows that a token ahead starts a statement, or ends a block. */
  boolean startsStatement(int ahead) {
    String word = in.peek(ahead).text();
    return KEYWORDS.contains(word)
        || (ANNOTATIONS.contains(word) && !in.peek(ahead + 1).text().matches("[.=\\[(]"));
  }

  private Node condition() {
    return Node.of(in.expect("("), expressions.bracketed(expressions::expression), in.expect(")"));
  }

  private void forLoop(List<Node> parts) {
    Collections.addAll(parts, in.take(), in.expect("("));
    declarationOrExpressions(parts);
    if (in.moveTo(parts, ":")) {
      parts.add(expressions.expression());
    } else {
      parts.add(in.expect(";"));
      declarationOrExpressions(parts);
      parts.add(in.expect(";"));
      declarationOrExpressions(parts);
    }
    Collections.addAll(parts, in.expect(")"), statement());
  }

  private void declarationOrExpressions(List<Node> parts) {
    if (in.at(";") || in.at(")")) {
      return;
    }
    int start = in.index();
    Node type = expressions.types().tryType();
    if (type == null || !in.peek().isWord() || in.at("instanceof")) {
      in.reset(start);
      do {
        parts.add(expressions.expression());
      } while (in.moveTo(parts, ","));
      return;
    }
    parts.add(TypeParser.runnable(type));
    do {
      parts.add(new Leaf(in.name()));
      expressions.types().dimensions(parts);
      if (in.moveTo(parts, "=")) {
        parts.add(value(type.isBigintType()));
      }
    } while (in.moveTo(parts, ","));
  }

  /** The names, with their values, that follow a type. */
  List<Variable> declarators(Node type) {
    List<Variable> variables = new ArrayList<>();
    do {
      Token name = in.name();
      Node whole = expressions.types().withDimensions(type);
      variables.add(new Variable(whole, name, in.skip("=") ? value(whole.isBigintType()) : null));
    } while (in.skip(","));
    return variables;
  }

  private Node value(boolean bigint) {
    Token first = in.peek();
    Node value = expressions.initializer();
    return bigint ? new Term(Function.BIGINT, List.of(value), first, in.previous()) : value;
  }

  /** A switch, as a statement or an expression. */
  Node switchBlock() {
    List<Node> parts = new ArrayList<>(List.of(in.take(), condition(), in.expect("{")));
    while (!in.moveTo(parts, "}")) {
      if (in.moveTo(parts, "case")) {
        labels(parts);
      } else if (!in.moveTo(parts, "default")) {
        parts.add(statement());
        continue;
      }
      parts.add(in.at("->") ? in.take() : in.expect(":"));
    }
    return new Java(parts);
  }

  private void labels(List<Node> parts) {
    do {
      int start = in.index();
      boolean pattern = expressions.types().tryType() != null && (in.peek().isWord() || in.at("("));
      in.reset(start);
      parts.add(pattern ? expressions.pattern() : in.nested(expressions::conditional));
    } while (in.moveTo(parts, ","));
    if (in.moveTo(parts, "when")) {
      parts.add(in.nested(expressions::conditional));
    }
  }
}
