package dev.korat.jml.syntax;

import dev.korat.jml.scan.Keywords;
import dev.korat.jml.scan.Token;
import dev.korat.jml.scan.Token.Kind;
import dev.korat.jml.syntax.Node.Binary;
import dev.korat.jml.syntax.Node.Chain;
import dev.korat.jml.syntax.Node.Function;
import dev.korat.jml.syntax.Node.Java;
import dev.korat.jml.syntax.Node.Leaf;
import dev.korat.jml.syntax.Node.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Java's expressions and JML's operators, by precedence climbing. */
final class ExpressionParser {
  /** Binary operators from loose to tight. */
  private static final List<Set<String>> LEVELS =
      Stream.of(
              "<==> <=!=>",
              "==> <==",
              "||",
              "&&",
              "|",
              "^",
              "&",
              "== !=",
              "< <= > >= instanceof <: <:= <# <#=",
              "<< >> >>>",
              "+ -",
              "* / %")
          .map(Keywords::words)
          .toList();

  private static final Set<String> JML_OPERATORS = Keywords.words("<==> <=!=> ==> <== <: <:=");
  private static final Set<String> ASSIGNMENTS =
      Keywords.words("= += -= *= /= %= &= |= ^= <<= >>= >>>=");
  private static final Set<String> PREFIXES = Keywords.words("+ - ! ~ ++ --");

  private final Cursor in;
  private final TypeParser types;
  private final TermParser terms;
  private final StatementParser statements;
  private int brackets;
  private int chains;
  private boolean inLocation;

  ExpressionParser(Cursor in) {
    this.in = in;
    this.types = new TypeParser(in);
    this.terms = new TermParser(in, this);
    this.statements = new StatementParser(in, this);
  }

  TypeParser types() {
    return types;
  }

  StatementParser statements() {
    return statements;
  }

  /** Whether a semicolon here would lie between brackets, and so cannot end the clause. */
  boolean isBracketed() {
    return brackets > 0;
  }

  Node expression() {
    return in.nested(() -> startsLambda() ? lambda() : assignment());
  }

  /** An expression in which {@code a[*]}, {@code a[i..j]} and {@code o.*} are allowed. */
  Node location() {
    boolean outer = inLocation;
    inLocation = true;
    try {
      return in.at("*") ? new Term(Function.FIELDS, List.of(), in.peek(), in.next()) : expression();
    } finally {
      inLocation = outer;
    }
  }

  /** An expression where an array initializer may stand. */
  Node initializer() {
    if (!in.at("{")) {
      return expression();
    }
    List<Node> parts = new ArrayList<>();
    list(parts, "{", "}", () -> in.nested(this::initializer));
    return new Java(parts);
  }

  private Node assignment() {
    Node left = conditional();
    return ASSIGNMENTS.contains(operator().text())
        ? Node.of(left, new Leaf(takeOperator()), expression())
        : left;
  }

  /** An expression that is no lambda, as before the arrow of a case. */
  Node conditional() {
    Node condition = binary(0);
    return in.at("?")
        ? Node.of(condition, in.take(), expression(), in.expect(":"), expression())
        : condition;
  }

  private Node binary(int loosest) {
    int chainsBefore = chains;
    Node left = unary();
    for (int level = level(); level >= loosest; level = level()) {
      in.deepen(1);
      Token operator = takeOperator();
      if (operator.text().startsWith("<#")) {
        throw Rejection.cannotRun(operator, "the order of locks cannot be observed");
      } else if (operator.is("instanceof")) {
        left = Node.of(left, new Leaf(operator), pattern());
      } else if (JML_OPERATORS.contains(operator.text())) {
        left = new Binary(left, operator, operand(operator.is("==>") ? level : level + 1));
      } else {
        Node right = operand(level + 1);
        left =
            continuesChain(operator)
                ? chain(left, operator, right, chainsBefore)
                : Node.of(left, new Leaf(operator), right);
      }
    }
    return left;
  }

  private Node operand(int level) {
    return in.nested(() -> binary(level));
  }

  private boolean continuesChain(Token operator) {
    String next = operator().text();
    return operator.text().matches("[<>]=?")
        && next.matches("[<>]=?")
        && next.charAt(0) == operator.text().charAt(0);
  }

  private Node chain(Node first, Token operator, Node second, int chainsBefore) {
    List<Node> operands = new ArrayList<>(List.of(first, second));
    List<Token> operators = new ArrayList<>(List.of(operator));
    while (continuesChain(operator)) {
      in.deepen(1);
      int level = level();
      operators.add(takeOperator());
      operands.add(operand(level + 1));
    }
    // A shared operand is written twice, so chains inside chains grow exponentially.
    if (chains++ - chainsBefore > 6) {
      throw Rejection.error(
          operator, "Too many chained comparisons lie inside this one. Write it with &&.");
    }
    return new Chain(operands, operators);
  }

  private int level() {
    String operator = operator().text();
    int level = LEVELS.size() - 1;
    while (level >= 0 && !LEVELS.get(level).contains(operator)) {
      level--;
    }
    return level;
  }

  /** The next token, with adjacent angle brackets joined into a shift. */
  private Token operator() {
    Token joined = in.peek();
    for (int i = 1; i < 3 && joined.text().endsWith(">") && joined.text().startsWith(">"); i++) {
      Token next = in.peek(i);
      if (next.start() == joined.end() && (next.is(">") || next.is(">="))) {
        joined =
            new Token(
                Kind.SYMBOL,
                joined.text() + next.text(),
                joined.file(),
                joined.start(),
                next.end(),
                false);
      }
    }
    return joined;
  }

  private Token takeOperator() {
    Token operator = operator();
    while (!in.atEnd() && in.peek().start() < operator.end()) {
      in.next();
    }
    return operator;
  }

  /** A type, a type with a name, or a record pattern. */
  Node pattern() {
    List<Node> parts =
        new ArrayList<>(List.of(in.at("_") ? in.take() : TypeParser.runnable(types.type())));
    if (in.at("(")) {
      list(parts, "(", ")", () -> in.nested(this::pattern));
    } else if (in.peek().isWord()
        && !in.at("instanceof")
        && !(in.peek().opensComment() && in.atBoundary())) {
      parts.add(in.take());
    }
    return new Java(parts);
  }

  private Node unary() {
    if (PREFIXES.contains(in.peek().text())) {
      return Node.of(in.take(), in.nested(this::unary));
    }
    Node cast = in.at("(") ? cast() : null;
    return cast != null ? cast : in.nested(() -> postfix(primary()));
  }

  private @Nullable Node cast() {
    int start = in.index();
    Leaf open = in.take();
    Node type = types.tryType();
    boolean primitive =
        type instanceof Leaf leaf && TypeParser.PRIMITIVES.contains(leaf.token().text());
    Leaf close = in.take();
    if (type == null || !close.token().is(")") || !(primitive || startsOperand())) {
      in.reset(start);
      return null;
    }
    TypeParser.runnable(type);
    Node operand = in.nested(() -> startsLambda() ? lambda() : unary());
    return type.isBigintType()
        ? new Term(Function.BIGINT, List.of(operand), open.token(), in.previous())
        : Node.of(open, type, close, operand);
  }

  private boolean startsOperand() {
    return switch (in.peek().kind()) {
      case WORD -> !in.at("instanceof") && !(in.peek().opensComment() && in.atBoundary());
      case LITERAL, JML_WORD -> true;
      default -> in.at("(") || in.at("!") || in.at("~");
    };
  }

  private Node primary() {
    if (in.at("(")) {
      return Node.of(in.take(), bracketed(this::expression), in.expect(")"));
    }
    return switch (in.peek().kind()) {
      case JML_WORD -> terms.term();
      case INFORMAL ->
          throw Rejection.cannotRun(in.peek(), "an informal description cannot be run");
      case LITERAL -> in.literal();
      case WORD ->
          in.at("new") ? creation() : in.at("switch") ? statements.switchBlock() : in.take();
      default -> throw in.expected("an expression");
    };
  }

  private Node postfix(Node primary) {
    Node node = primary;
    while (true) {
      List<Node> parts = new ArrayList<>(List.of(node));
      if (inLocation && in.at(".") && in.peek(1).is("*")) {
        node = new Term(Function.FIELDS, List.of(node), in.next(), in.next());
      } else if (suffix(parts)) {
        node = new Java(parts);
      } else {
        return node;
      }
      in.deepen(1);
    }
  }

  private boolean suffix(List<Node> parts) {
    if (in.moveTo(parts, ".") || in.moveTo(parts, "::")) {
      if (in.at("<")) {
        List<Node> arguments = new ArrayList<>();
        if (!types.arguments(arguments)) {
          throw in.expected("a type");
        }
        parts.add(TypeParser.runnable(new Java(arguments)));
      }
      if (in.peek().kind() == Kind.JML_WORD) {
        throw Rejection.cannotRun(in.peek(), in.peek().text() + " cannot be run");
      }
      parts.add(in.at("new") && in.previous().is(".") ? creation() : new Leaf(in.name()));
    } else if (in.at("(") && in.previous().isWord()) {
      list(parts, "(", ")", this::expression);
    } else if (in.moveTo(parts, "[")) {
      if (!in.at("]")) {
        parts.add(bracketed(this::index));
      }
      parts.add(in.expect("]"));
    } else {
      return in.moveTo(parts, "++") || in.moveTo(parts, "--");
    }
    return true;
  }

  private Node index() {
    Token first = in.peek();
    if (inLocation && in.skip("*")) {
      return new Term(Function.CELLS, List.of(), first, first);
    }
    Node from = expression();
    if (!in.skip("..")) {
      return from;
    }
    List<Node> bounds = in.at("]") || in.skip("*") ? List.of(from) : List.of(from, expression());
    return new Term(Function.CELLS, bounds, first, in.previous());
  }

  private Node creation() {
    List<Node> parts = new ArrayList<>(List.of(in.take(), TypeParser.runnable(types.type())));
    if (in.at("(")) {
      list(parts, "(", ")", this::expression);
    }
    if (in.at("{") && !in.previous().is("]")) {
      throw Rejection.cannotRun(
          in.peek(), "an anonymous class or a set comprehension cannot be run");
    }
    if (in.at("{")) {
      parts.add(initializer());
    }
    return new Java(parts);
  }

  private boolean startsLambda() {
    if (!in.at("(")) {
      return in.peek().isWord() && in.peek(1).is("->");
    }
    int ahead = 1;
    while (in.peek(ahead).isWord() || in.peek(ahead).text().matches("[,.<>?\\[\\]]")) {
      ahead++;
    }
    return in.peek(ahead).is(")") && in.peek(ahead + 1).is("->");
  }

  private Node lambda() {
    List<Node> parts = new ArrayList<>();
    while (!in.moveTo(parts, "->")) {
      parts.add(in.take());
    }
    parts.add(in.at("{") ? statements.body(false) : expression());
    return new Java(parts);
  }

  /** Elements between brackets, with the commas. */
  void list(List<Node> parts, String open, String close, Supplier<Node> element) {
    parts.add(in.expect(open));
    while (!in.at(close)) {
      parts.add(bracketed(element));
      if (!in.moveTo(parts, ",")) {
        break;
      }
    }
    parts.add(in.expect(close));
  }

  Node bracketed(Supplier<Node> rule) {
    brackets++;
    try {
      return rule.get();
    } finally {
      brackets--;
    }
  }
}
