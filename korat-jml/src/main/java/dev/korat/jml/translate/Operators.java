package dev.korat.jml.translate;

import static dev.korat.jml.translate.Conversions.big;
import static dev.korat.jml.translate.Conversions.convert;
import static dev.korat.jml.translate.Conversions.unbox;
import static dev.korat.jml.translate.Conversions.wrap;

import com.palantir.javapoet.CodeBlock;
import com.sun.source.tree.Tree;
import dev.korat.jml.translate.Code.Precedence;
import dev.korat.support.ObjectSet;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Java's operators over JML's unbounded integers. Each result is computed in the narrowest of int,
 * long and {@code BigInteger} that the ranges of its operands show to be wide enough.
 */
final class Operators {
  private static final Map<String, String> BIG_METHODS =
      Map.of(
          "+",
          "add",
          "-",
          "subtract",
          "*",
          "multiply",
          "/",
          "divide",
          "%",
          "remainder",
          "&",
          "and",
          "|",
          "or",
          "^",
          "xor",
          "<<",
          "shiftLeft",
          ">>",
          "shiftRight");

  private Operators() {}

  /** The operator of a binary or compound assignment tree. */
  static String symbol(Tree.Kind kind) {
    return switch (kind) {
      case PLUS, PLUS_ASSIGNMENT -> "+";
      case MINUS, MINUS_ASSIGNMENT -> "-";
      case MULTIPLY, MULTIPLY_ASSIGNMENT -> "*";
      case DIVIDE, DIVIDE_ASSIGNMENT -> "/";
      case REMAINDER, REMAINDER_ASSIGNMENT -> "%";
      case LEFT_SHIFT, LEFT_SHIFT_ASSIGNMENT -> "<<";
      case RIGHT_SHIFT, RIGHT_SHIFT_ASSIGNMENT -> ">>";
      case UNSIGNED_RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT_ASSIGNMENT -> ">>>";
      case AND, AND_ASSIGNMENT -> "&";
      case OR, OR_ASSIGNMENT -> "|";
      case XOR, XOR_ASSIGNMENT -> "^";
      case CONDITIONAL_AND -> "&&";
      case CONDITIONAL_OR -> "||";
      case LESS_THAN -> "<";
      case LESS_THAN_EQUAL -> "<=";
      case GREATER_THAN -> ">";
      case GREATER_THAN_EQUAL -> ">=";
      case EQUAL_TO -> "==";
      case NOT_EQUAL_TO -> "!=";
      default -> throw new IllegalArgumentException("Not a binary operator: " + kind);
    };
  }

  /** Takes the type that Java gives the result. */
  static Code binary(Code left, String operator, Code right, TypeMirror type, Scope scope) {
    if (!type.getKind().isPrimitive()) {
      return concatenate(left, right, scope);
    }
    Precedence precedence = Precedence.of(operator);
    if (precedence == Precedence.EQUALITY || precedence == Precedence.RELATION) {
      return compare(left, operator, right, scope);
    }
    if (Range.of(type.getKind()) == null) {
      return Code.binary(
          convert(left, type, scope),
          operator,
          convert(right, type, scope),
          scope.types().erase(type));
    }
    Code a = unbox(left, scope);
    Code b = unbox(right, scope);
    Code result =
        precedence == Precedence.SHIFT
            ? shift(a, operator, b, type, scope)
            : integer(a, operator, b, scope);
    return result.withActual(type);
  }

  private static Code concatenate(Code left, Code right, Scope scope) {
    TypeMirror string = scope.type(String.class);
    UnaryOperator<Code> typed =
        code -> scope.types().isA(code.actual(), string) ? convert(code, string, scope) : code;
    return Code.binary(typed.apply(left), "+", typed.apply(right), string);
  }

  static Code integer(Code a, String operator, Code b, Scope scope) {
    boolean bitwise = "&|^".contains(operator);
    Range range = bitwise ? Range.INT : a.integerRange().apply(operator, b.integerRange());
    boolean isLong = a.type().getKind() == TypeKind.LONG || b.type().getKind() == TypeKind.LONG;
    if (a.isBig() || b.isBig() || (!scope.javaMath() && !range.isWithin(Range.LONG))) {
      return Code.primary(
              scope.type(BigInteger.class),
              "$L.$L($L)",
              big(a, scope).target(),
              bigMethod(operator),
              big(b, scope).text())
          .withActual(scope.type(long.class))
          .withRange(bitwise ? Range.ALL : range);
    }
    boolean widens = !isLong && !scope.javaMath() && !range.isWithin(Range.INT);
    TypeMirror type = scope.type(isLong || widens ? long.class : int.class);
    Code result = Code.binary(widens ? wrap(a, type, scope) : a, operator, b, type);
    return !bitwise && range.isWithin(result.integerRange()) ? result.withRange(range) : result;
  }

  /**
   * Shifts work on the bits of Java's type, except that {@code >>} and {@code \bigint} are exact.
   */
  private static Code shift(
      Code value, String operator, Code distance, TypeMirror type, Scope scope) {
    Code count = wrap(distance, scope.type(int.class), scope);
    if (value.isBig()
        && (operator.equals(">>")
            || (operator.equals("<<") && value.integerRange().equals(Range.ALL)))) {
      return value
          .as("$L.$L($L)", value.target(), bigMethod(operator), count.text())
          .withRange(Range.ALL);
    }
    if (operator.equals(">>") && value.type().getKind() == TypeKind.LONG) {
      Code masked =
          type.getKind() == TypeKind.LONG
              ? count
              : Code.binary(count, "&", Conversions.literal(31, scope), count.type());
      return Code.binary(value, operator, masked, value.type())
          .withRange(value.integerRange().union(Range.of(-1, 0)));
    }
    return Code.binary(wrap(value, type, scope), operator, count, scope.types().erase(type));
  }

  /** The value of {@code \reach} is a set, which has no identity to compare. */
  private static boolean isSet(Code code, Scope scope) {
    return scope.types().same(code.type(), scope.type(ObjectSet.class));
  }

  private static String bigMethod(String operator) {
    return Objects.requireNonNull(BIG_METHODS.get(operator));
  }

  static Code compare(Code left, String operator, Code right, Scope scope) {
    TypeMirror bool = scope.type(boolean.class);
    if (isSet(left, scope) && isSet(right, scope)) {
      Code equal = Code.primary(bool, "$L.equals($L)", left.target(), right.text());
      return operator.equals("==") ? equal : equal.not();
    }
    if (left.isReference()
        && right.isReference()
        && Precedence.of(operator) == Precedence.EQUALITY) {
      boolean plain =
          left.type().getKind() == TypeKind.NULL
              || right.type().getKind() == TypeKind.NULL
              || ((left.exact() || right.exact())
                  && (scope.types().isA(left.type(), right.type())
                      || scope.types().isA(right.type(), left.type())));
      return Code.binary(
          plain ? left : Conversions.cast(left, scope.type(Object.class), scope),
          operator,
          right,
          bool);
    }
    Code a = primitive(left, right, scope);
    Code b = primitive(right, left, scope);
    if (a.range() != null && b.range() != null && (a.isBig() || b.isBig())) {
      Code order =
          Code.primary(
              scope.type(int.class),
              "$L.compareTo($L)",
              big(a, scope).target(),
              big(b, scope).text());
      return Code.binary(order, operator, Conversions.literal(0, scope), bool);
    }
    return Code.binary(
        a.isBig() ? convert(a, b.type(), scope) : a,
        operator,
        b.isBig() ? convert(b, a.type(), scope) : b,
        bool);
  }

  /**
   * Java lets an {@code Object} be compared with a primitive, as if it were that primitive's box.
   */
  private static Code primitive(Code code, Code other, Scope scope) {
    boolean general = code.isReference() && scope.types().unboxed(code.actual()) == null;
    return unbox(general ? code.withActual(scope.types().boxed(other.actual())) : code, scope);
  }

  static Code unary(Tree.Kind kind, Code operand, TypeMirror type, Scope scope) {
    Code value = unbox(operand, scope);
    if (kind == Tree.Kind.LOGICAL_COMPLEMENT) {
      return value.not();
    }
    if (kind == Tree.Kind.UNARY_PLUS) {
      return value.range() != null && !value.isBig() && value.type().getKind() != TypeKind.LONG
          ? wrap(value, type, scope)
          : value;
    }
    boolean minus = kind == Tree.Kind.UNARY_MINUS;
    Range range =
        value.range() == null
            ? null
            : (minus ? Range.of(0, 0) : Range.of(-1, -1)).apply("-", value.integerRange());
    if (range != null && (value.isBig() || (!scope.javaMath() && !range.isWithin(Range.LONG)))) {
      Code big = big(value, scope);
      return big.as("$L.$L()", big.target(), minus ? "negate" : "not")
          .withActual(type)
          .withRange(range);
    }
    boolean isLong =
        value.type().getKind() == TypeKind.LONG
            || (range != null && !scope.javaMath() && !range.isWithin(Range.INT));
    Code wide = isLong ? wrap(value, scope.type(long.class), scope) : value;
    Code result =
        Code.of(
                CodeBlock.of("$L$L", minus ? "-" : "~", wide.target()),
                Precedence.UNARY,
                isLong ? wide.type() : scope.types().erase(type))
            .withActual(type);
    return range != null && range.isWithin(result.integerRange())
        ? result.withRange(range)
        : result;
  }

  /** Takes the type that Java gives the result. */
  static Code conditional(Code condition, Code first, Code second, TypeMirror type, Scope scope) {
    Code a = type.getKind().isPrimitive() ? unbox(first, scope) : first;
    Code b = type.getKind().isPrimitive() ? unbox(second, scope) : second;
    Range range = null;
    if (Range.of(type.getKind()) != null) {
      range = a.integerRange().union(b.integerRange());
      boolean isBig = a.isBig() || b.isBig();
      TypeMirror common =
          a.type().getKind() == TypeKind.LONG || b.type().getKind() == TypeKind.LONG
              ? scope.type(long.class)
              : type;
      a = isBig ? big(a, scope) : wrap(a, common, scope);
      b = isBig ? big(b, scope) : wrap(b, common, scope);
    } else {
      a =
          type.getKind().isPrimitive()
              ? Conversions.exactly(a, type, scope)
              : reference(a, type, scope);
      b =
          type.getKind().isPrimitive()
              ? Conversions.exactly(b, type, scope)
              : reference(b, type, scope);
    }
    CodeBlock text =
        CodeBlock.of(
            "$L$W? $L$W: $L",
            unbox(condition, scope).within(Precedence.OR),
            a.within(Precedence.OR),
            b.text());
    TypeMirror result = type.getKind().isPrimitive() ? a.type() : scope.types().visible(type);
    return new Code(text, Precedence.LOOSEST, result, type, range, type.getKind().isPrimitive());
  }

  /** Two boxes of different types would be unboxed by the conditional, so they become objects. */
  private static Code reference(Code code, TypeMirror type, Scope scope) {
    Code value = convert(code, type, scope);
    return scope.types().unboxed(value.type()) != null
        ? Conversions.exactly(value, type, scope)
        : value;
  }

  /** Joins conditions with {@code &&}, {@code ||} or {@code |}; an empty list gives the unit. */
  static Code join(String operator, List<Code> conditions, Scope scope) {
    TypeMirror bool = scope.type(boolean.class);
    return conditions.stream()
        .reduce((a, b) -> Code.binary(a, operator, b, bool))
        .orElseGet(() -> Code.primary(bool, "$L", operator.equals("&&")));
  }
}
