package dev.korat.jml.translate;

import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.Objects;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A generated expression.
 *
 * @param type its erased type in the generated code; wider than the actual one for an integer that
 *     could overflow, and more general for a value whose type cannot be named
 * @param actual the type of the JML that it stands for
 * @param range the values that it can take, if it is an integer that is not boxed
 * @param exact whether javac sees just this type, and no type argument or inferred subtype
 */
record Code(
    CodeBlock text,
    Precedence precedence,
    TypeMirror type,
    TypeMirror actual,
    @Nullable Range range,
    boolean exact) {

  /** How tightly Java's operators bind, loosest first. */
  enum Precedence {
    LOOSEST,
    OR,
    AND,
    BIT_OR,
    BIT_XOR,
    BIT_AND,
    EQUALITY,
    RELATION,
    SHIFT,
    SUM,
    PRODUCT,
    UNARY,
    PRIMARY;

    static Precedence of(String operator) {
      return switch (operator) {
        case "||" -> OR;
        case "&&" -> AND;
        case "|" -> BIT_OR;
        case "^" -> BIT_XOR;
        case "&" -> BIT_AND;
        case "==", "!=" -> EQUALITY;
        case "<", "<=", ">", ">=" -> RELATION;
        case "<<", ">>", ">>>" -> SHIFT;
        case "+", "-" -> SUM;
        default -> PRODUCT;
      };
    }
  }

  static Code of(CodeBlock text, Precedence precedence, TypeMirror type) {
    return new Code(text, precedence, type, type, Range.of(type.getKind()), true);
  }

  static Code primary(TypeMirror type, String format, Object... arguments) {
    return of(CodeBlock.of(format, arguments), Precedence.PRIMARY, type);
  }

  static Code binary(Code left, String operator, Code right, TypeMirror type) {
    Precedence precedence = Precedence.of(operator);
    CodeBlock second =
        right.within(right.precedence == precedence ? Precedence.PRIMARY : precedence);
    String space = precedence.compareTo(Precedence.AND) <= 0 ? "$W" : " ";
    return of(
        CodeBlock.of("$L" + space + "$L $L", left.within(precedence), operator, second),
        precedence,
        type);
  }

  static CodeBlock list(List<Code> codes) {
    return codes.stream().map(Code::text).collect(CodeBlock.joining(", "));
  }

  /** The text as an operand, in parentheses if it binds less tightly than needed. */
  CodeBlock within(Precedence needed) {
    return precedence.compareTo(needed) >= 0 ? text : CodeBlock.of("($L)", text);
  }

  /** The text as the target of a member access. */
  CodeBlock target() {
    return within(Precedence.PRIMARY);
  }

  Code not() {
    return of(CodeBlock.of("!$L", within(Precedence.UNARY)), Precedence.UNARY, type);
  }

  /** Another expression with the same value. */
  Code as(String format, Object... arguments) {
    return new Code(CodeBlock.of(format, arguments), Precedence.PRIMARY, type, actual, range, true);
  }

  Code withActual(TypeMirror actual) {
    return new Code(text, precedence, type, actual, range, exact);
  }

  Code withRange(@Nullable Range range) {
    return new Code(text, precedence, type, actual, range, exact);
  }

  Code withExact(boolean exact) {
    return new Code(text, precedence, type, actual, range, exact);
  }

  /** Whether it is an unbounded integer, held in a {@code BigInteger}. */
  boolean isBig() {
    return range != null && !type.getKind().isPrimitive();
  }

  boolean isReference() {
    return range == null && !type.getKind().isPrimitive();
  }

  Range integerRange() {
    return Objects.requireNonNull(range);
  }
}
