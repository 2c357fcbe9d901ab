package dev.korat.jml.syntax;

import dev.korat.jml.scan.Keywords;
import dev.korat.jml.scan.Token;
import dev.korat.jml.syntax.Node.Function;
import dev.korat.jml.syntax.Node.Leaf;
import dev.korat.jml.syntax.Node.Quantifier;
import dev.korat.jml.syntax.Node.Term;
import dev.korat.jml.syntax.Node.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The expressions that start with a backslash. */
final class TermParser {
  private static final List<String> OFTEN_MISSPELT =
      List.of(
          "\\result",
          "\\old",
          "\\forall",
          "\\exists",
          "\\fresh",
          "\\reach",
          "\\product",
          "\\num_of",
          "\\nothing",
          "\\everything",
          "\\nonnullelements",
          "\\typeof",
          "\\not_modified",
          "\\invariant_for",
          "\\sum");

  private final Cursor in;
  private final ExpressionParser expressions;

  TermParser(Cursor in, ExpressionParser expressions) {
    this.in = in;
    this.expressions = expressions;
  }

  Node term() {
    Token word = in.next();
    return switch (word.text().substring(1)) {
      case "result" -> new Term(Function.RESULT, List.of(), word, word);
      case "exception" -> new Term(Function.EXCEPTION, List.of(), word, word);
      case "forall", "exists", "sum", "product", "max", "min", "num_of", "let" -> quantifier(word);
      case "old", "pre" -> single(Function.OLD, word);
      case "typeof" -> single(Function.TYPEOF, word);
      case "elemtype" -> single(Function.ELEMTYPE, word);
      case "java_math" -> single(Function.JAVA_MATH, word);
      case "bigint_math", "safe_math" -> single(Function.BIGINT_MATH, word);
      case "fresh" -> several(Function.FRESH, word, expressions::expression);
      case "nonnullelements" -> several(Function.NONNULLELEMENTS, word, expressions::expression);
      case "invariant_for" -> several(Function.INVARIANT_FOR, word, expressions::expression);
      case "not_modified" -> several(Function.NOT_MODIFIED, word, expressions::location);
      case "type" ->
          several(Function.TYPE, word, () -> TypeParser.runnable(expressions.types().type()));
      case "lbl", "lblpos", "lblneg" -> label(word);
      case "reach" -> reach(word);
      case "seq" -> sequenceType(word);
      default -> throw unknown(word);
    };
  }

  /** The type as the qualifier of {@code empty} or {@code of}. */
  private Node sequenceType(Token word) {
    if (!in.at(".")) {
      throw unknown(word);
    }
    return new Leaf(word);
  }

  private static Rejection unknown(Token word) {
    if (OFTEN_MISSPELT.contains(word.text())) {
      return Rejection.error(
          word, word.text() + " is not an expression. Use it alone, in an assignable clause.");
    }
    return Keywords.nearest(word.text(), OFTEN_MISSPELT)
        .filter(meant -> !word.is("\\bsum"))
        .map(meant -> Rejection.error(word, "JML has no " + word.text() + ". Write " + meant + "."))
        .orElseGet(() -> Rejection.cannotRun(word, word.text() + " cannot be run"));
  }

  private Term single(Function function, Token word) {
    Term term = several(function, word, expressions::expression);
    if (term.arguments().size() == 1) {
      return term;
    }
    if (function == Function.OLD && term.arguments().size() == 2) {
      if (term.arguments().get(1) instanceof Leaf label
          && label.token().text().matches("Pre|Old")) {
        return new Term(function, term.arguments().subList(0, 1), word, term.last());
      }
      throw Rejection.cannotRun(word, "the state at a label cannot be observed");
    }
    throw Rejection.error(word, word.text() + " takes one argument. Remove the others.");
  }

  private Term several(Function function, Token word, Supplier<Node> argument) {
    List<Node> arguments = new ArrayList<>();
    in.expect("(");
    do {
      arguments.add(expressions.bracketed(argument));
    } while (in.skip(","));
    return new Term(function, arguments, word, in.expect(")").token());
  }

  private Node label(Token word) {
    boolean call = in.skip("(");
    Node name = new Leaf(in.name());
    if (call) {
      in.expect(",");
    }
    Node value = expressions.expression();
    return new Term(
        Function.LBL, List.of(name, value), word, call ? in.expect(")").token() : in.previous());
  }

  private Node reach(Token word) {
    in.expect("(");
    List<Node> arguments = new ArrayList<>(List.of(expressions.bracketed(expressions::expression)));
    if (in.skip(",")) {
      arguments.add(TypeParser.runnable(expressions.types().type()));
      while (in.skip(",") || in.skip("+") || in.skip("|")) {
        arguments.add(new Leaf(in.name()));
      }
    }
    if (in.at(",") || (arguments.size() > 1 && !in.at(")"))) {
      throw in.expected("\\reach(start, Type, field + field)");
    }
    return new Term(Function.REACH, arguments, word, in.expect(")").token());
  }

  private Node quantifier(Token word) {
    if (word.is("\\max") && in.at("(")) {
      throw Rejection.cannotRun(word, "the order of locks cannot be observed");
    }
    List<Variable> variables = variables();
    for (Variable variable : variables) {
      if ((variable.value() != null) != word.is("\\let")) {
        throw Rejection.error(
            variable.name(),
            "Only \\let gives its variables values, and it must. Correct the declaration.");
      }
    }
    in.expect(";");
    if (in.skip(";") || word.is("\\let")) {
      return new Quantifier(word, variables, null, expressions.expression());
    }
    Node first = expressions.expression();
    return continues()
        ? new Quantifier(word, variables, first, expressions.expression())
        : new Quantifier(word, variables, null, first);
  }

  /** Takes a semicolon if it parts a range from a body, as opposed to ending the clause. */
  private boolean continues() {
    int start = in.index();
    if (in.skip(";")
        && (expressions.isBracketed()
            || !(in.atBoundary() || expressions.statements().startsStatement(0)))) {
      return true;
    }
    in.reset(start);
    return false;
  }

  private List<Variable> variables() {
    List<Variable> variables = expressions.statements().declarators(expressions.types().type());
    variables.forEach(variable -> TypeParser.runnable(variable.type()));
    return variables;
  }
}
