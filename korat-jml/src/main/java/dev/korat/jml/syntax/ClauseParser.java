package dev.korat.jml.syntax;

import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Problem;
import dev.korat.jml.scan.Keywords;
import dev.korat.jml.scan.Token;
import dev.korat.jml.syntax.JmlClause.Kind;
import dev.korat.jml.syntax.Node.Function;
import dev.korat.jml.syntax.Node.Leaf;
import dev.korat.jml.syntax.Node.Term;
import dev.korat.jml.syntax.Node.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Single clauses. After an error it reports, and moves on to the next one. */
final class ClauseParser {
  private static final Set<String> NOTHING = Keywords.words("\\nothing \\strictly_nothing");

  private final Cursor in;
  private final ExpressionParser expressions;
  private final Findings findings;
  private int start;

  ClauseParser(Cursor in, ExpressionParser expressions, Findings findings) {
    this.in = in;
    this.expressions = expressions;
    this.findings = findings;
  }

  /**
   * The clause at the cursor: none if it says nothing, several if it declares several names.
   *
   * @param fields the names that the declaration before it declares, for {@code in}
   */
  List<JmlClause> clause(List<Token> fields) {
    start = in.index();
    String keyword = in.keyword();
    Kind kind = kindOf(keyword);
    in.next();
    try {
      boolean unspecified =
          in.skip("\\not_specified")
              || (keyword.equals("diverges") && in.peek(1).is(";") && in.skip("false"));
      if (unspecified) {
        in.endClause();
        return List.of();
      }
      return operands(kind, keyword, fields);
    } catch (Rejection rejection) {
      Rejection settled = inKeysDialect(rejection);
      Variable variable = kind == Kind.OLD && !rejection.isError() ? declaredName() : null;
      String reason = recover(start, settled);
      return List.of(new JmlClause(kind, in.since(start), List.of(), variable, reason));
    }
  }

  /** KeY has sets of locations as values, slices of sequences, and clauses for several heaps. */
  private Rejection inKeysDialect(Rejection rejection) {
    Token at = rejection.token();
    if (!rejection.isError() || !at.equals(in.peek()) || in.index() == start) {
      return rejection;
    }
    boolean heap = at.is("<") && in.index() == start + 1;
    boolean locations =
        at.is("..")
            || (at.is("*") && in.previous().text().matches("[.\\[]"))
            || (at.is(",") && in.peek(start - in.index()).is("represents"));
    return heap || locations ? Rejection.cannotRun(at, "it is in KeY's dialect") : rejection;
  }

  /** The name of a declaration that cannot be run, so that a use of it is not an error. */
  private Variable declaredName() {
    in.reset(start + 1);
    Node type = expressions.types().type();
    return new Variable(type, in.next(), null);
  }

  /** Moves past a rejected construct, reports it if it is an error, and returns the reason. */
  String recover(int from, Rejection rejection) {
    in.reset(from);
    in.skipClause();
    if (rejection.isError()) {
      String text = Token.typed(in.since(from));

      findings.error(
          new Problem(new Clause(text, rejection.token().position()), rejection.reason()));
    }
    return rejection.reason();
  }

  private static Kind kindOf(String keyword) {
    return switch (keyword) {
      // A method that may diverge cannot be told from one that is broken.
      case "requires", "recommends", "diverges" -> Kind.REQUIRES;
      case "old", "forall" -> Kind.OLD;
      case "in", "maps" -> Kind.MEMBER;
      case "ensures",
          "signals",
          "signals_only",
          "assignable",
          "invariant",
          "constraint",
          "initially",
          "represents" ->
          Kind.valueOf(keyword.toUpperCase(Locale.ROOT));
      default -> Kind.OTHER;
    };
  }

  private List<JmlClause> operands(Kind kind, String keyword, List<Token> fields) {
    return switch (kind) {
      case REQUIRES -> precondition(keyword);
      case ENSURES, INITIALLY, INVARIANT -> finish(kind, List.of(expressions.expression()), null);
      case CONSTRAINT -> constraint();
      case SIGNALS -> signals();
      case SIGNALS_ONLY ->
          finish(kind, list(() -> TypeParser.runnable(expressions.types().type())), null);
      case ASSIGNABLE -> finish(kind, list(this::location), null);
      case OLD -> declarations();
      case REPRESENTS -> represents();
      case MEMBER -> keyword.equals("in") ? groups(fields) : maps();
      case OTHER ->
          throw Rejection.cannotRun(
              in.previous(), keyword + " clauses cannot be observed from outside a call");
    };
  }

  private List<JmlClause> finish(Kind kind, List<Node> operands, @Nullable Variable variable) {
    in.endClause();
    return List.of(new JmlClause(kind, in.since(start), operands, variable, null));
  }

  private List<JmlClause> precondition(String keyword) {
    if (keyword.equals("diverges")) {
      throw Rejection.cannotRun(in.previous(), "a method that need not end cannot be tested");
    }
    Node condition = expressions.expression();
    int otherwise = in.index();
    if (in.skip("else")) {
      expressions.types().type();
      findings.unchecked(
          new Clause(Token.typed(in.since(start)), in.since(otherwise).get(0).position()),
          "only inputs that meet the condition are tried");
    }
    return finish(Kind.REQUIRES, List.of(condition), null);
  }

  private List<JmlClause> constraint() {
    Node condition = expressions.expression();
    MethodList methods =
        in.skip("for") ? MethodList.parse(in, expressions.types()) : MethodList.ALL;
    List<JmlClause> clause = finish(Kind.CONSTRAINT, List.of(condition), null);
    clause.get(0).setMethods(methods);
    return clause;
  }

  private List<JmlClause> signals() {
    in.expect("(");
    Node type = TypeParser.runnable(expressions.types().type());
    Token name = in.peek().isWord() ? in.next() : in.peek();
    in.expect(")");
    boolean bare =
        in.at(";") || in.skip("\\not_specified") || (in.peek().opensComment() && in.atBoundary());
    return finish(
        Kind.SIGNALS,
        bare ? List.of() : List.of(expressions.expression()),
        new Variable(type, name, null));
  }

  private List<Node> list(Supplier<Node> element) {
    List<Node> elements = new ArrayList<>();
    do {
      if (NOTHING.contains(in.peek().text())) {
        in.next();
      } else {
        elements.add(element.get());
      }
    } while (in.skip(","));
    return elements;
  }

  private Node location() {
    return in.at("\\everything")
        ? new Term(Function.EVERYTHING, List.of(), in.peek(), in.next())
        : expressions.location();
  }

  private List<JmlClause> declarations() {
    Node type = TypeParser.runnable(expressions.types().type());
    List<Variable> variables = expressions.statements().declarators(type);
    in.endClause();
    return variables.stream()
        .map(v ->
            v.value() == null
                ? new JmlClause(
                    Kind.OLD,
                    in.since(start),
                    List.of(),
                    v,
                    v.name().text() + " stands for every value of its type")
                : new JmlClause(Kind.OLD, in.since(start), List.of(v.value()), v, null))
        .toList();
  }

  private List<JmlClause> represents() {
    List<Node> field = new ArrayList<>(List.of(new Leaf(in.name())));
    while (in.moveTo(field, ".")) {
      field.add(new Leaf(in.name()));
    }
    if (in.at("\\such_that")) {
      throw Rejection.cannotRun(in.peek(), "\\such_that gives no value to compute");
    }
    if (in.skip("<")) {
      in.expect("-");
    } else {
      in.expect("=");
    }
    return finish(Kind.REPRESENTS, List.of(new Node.Java(field), expressions.expression()), null);
  }

  private List<JmlClause> groups(List<Token> fields) {
    if (fields.isEmpty()) {
      throw Rejection.error(
          in.previous(), "An in clause belongs to a field. Put it straight after one.");
    }
    List<Node> groups = list(expressions::expression);
    in.endClause();
    return fields.stream().map(field -> member(new Leaf(field), groups)).toList();
  }

  private List<JmlClause> maps() {
    List<Node> locations = list(expressions::location);
    in.expect("\\into");
    List<Node> groups = list(expressions::expression);
    in.endClause();
    return locations.stream().map(location -> member(location, groups)).toList();
  }

  private JmlClause member(Node location, List<Node> groups) {
    return new JmlClause(
        Kind.MEMBER,
        in.since(start),
        Stream.concat(Stream.of(location), groups.stream()).toList(),
        null,
        null);
  }
}
