package dev.korat.jml.syntax;

import dev.korat.jml.scan.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The syntax of an expression, type or statement. Only the forms that JML adds have a name. */
public sealed interface Node {
  /** One token. */
  record Leaf(Token token) implements Node {}

  /** A form of plain Java, whose parts may hold JML. */
  record Java(List<Node> parts) implements Node {}

  /** An implication, an equivalence or a subtype test. */
  record Binary(Node left, Token operator, Node right) implements Node {}

  /** Comparisons that share operands, as in {@code 0 <= i < n}. */
  record Chain(List<Node> operands, List<Token> operators) implements Node {}

  /** A quantifier, or {@code \let}. */
  record Quantifier(Token keyword, List<Variable> variables, @Nullable Node range, Node body)
      implements Node {}

  /** A term such as {@code \old(e)}, which spans the tokens from first to last. */
  record Term(Function function, List<Node> arguments, Token first, Token last) implements Node {}

  /** A declared name; dimensions that follow the name are part of the type. */
  record Variable(Node type, Token name, @Nullable Node value) {
    public boolean isBigint() {
      return type.isBigintType();
    }
  }

  /** What a {@link Term} stands for. */
  enum Function {
    RESULT,
    EXCEPTION,
    OLD,
    FRESH,
    NOT_MODIFIED,
    NONNULLELEMENTS,
    INVARIANT_FOR,
    TYPEOF,
    ELEMTYPE,
    /** Its argument is a type. */
    TYPE,
    /** Its arguments are the start, a type, and names of fields. */
    REACH,
    /** Its arguments are the label and the value. */
    LBL,
    JAVA_MATH,
    BIGINT_MATH,
    /** A conversion to {@code \bigint}. */
    BIGINT,
    /** The index of {@code a[*]}, {@code a[i..]} or {@code a[i..j]}: up to two bounds. */
    CELLS,
    /** {@code o.*} */
    FIELDS,
    EVERYTHING
  }

  default boolean isBigintType() {
    return this instanceof Leaf leaf && leaf.token().is("\\bigint");
  }

  /** Whether this type is, or holds, one of JML's own that has no values at run time. */
  default boolean isOpaqueType() {
    try {
      TypeParser.runnable(this);
      return false;
    } catch (Rejection rejection) {
      return true;
    }
  }

  static Node of(Node... parts) {
    return new Java(List.of(parts));
  }
}
