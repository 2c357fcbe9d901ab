package dev.korat.engine.symbolic;

import java.math.BigInteger;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Boxes and {@code BigInteger}. The latter, in which contracts count, is a vector so wide that
 * nothing overflows.
 */
final class NumberModels {
  private static final int WIDEST = 400;
  private static final Pattern OWNERS =
      Pattern.compile("java/(lang/(Integer|Long|Short|Byte|Character|Boolean)|math/BigInteger)");

  private NumberModels() {}

  /** Null for any other object. */
  private static @Nullable Term termOf(Invocation call, int operand) {
    Object value = call.operand(operand);
    Term term = value instanceof Term integer ? integer : call.tracker.memory.numberOf(value);
    if (term != null) {
      return term;
    } else if (value instanceof BigInteger big) {
      return call.terms.constant(big, Math.max(big.bitLength() + 1, Integer.SIZE));
    } else if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
      return call.terms.constant(((Number) value).intValue(), Integer.SIZE);
    } else if (value instanceof Character character) {
      return call.terms.constant(character, Integer.SIZE);
    } else if (value instanceof Boolean flag) {
      return call.terms.constant(flag ? 1 : 0, Integer.SIZE);
    }
    return value instanceof Long number ? call.terms.constant(number, Long.SIZE) : null;
  }

  static boolean apply(Invocation call) {
    Term a = termOf(call, 0);
    if (a == null) {
      return false;
    }
    if (call.operand(0) instanceof Term) {
      return call.name.equals("valueOf")
          && OWNERS.matcher(call.owner).matches()
          && call.givesObject(a);
    }
    Terms terms = call.terms;
    Term b = termOf(call, 1);
    return switch (call.name) {
      case "intValue", "booleanValue", "charValue" -> call.gives(terms.resize(a, Integer.SIZE));
      case "longValue" -> call.gives(terms.resize(a, Long.SIZE));
      case "shortValue" -> call.gives(terms.narrow(a, Short.SIZE, true));
      case "byteValue" -> call.gives(terms.narrow(a, Byte.SIZE, true));
      case "intValueExact" -> exact(call, Integer.SIZE);
      case "longValueExact" -> exact(call, Long.SIZE);
      case "hashCode" -> call.operand(0) instanceof Integer && call.gives(a);
      case "equals" -> equal(call);
      case "signum" -> call.gives(terms.apply(Op.COMPARE, a, 0));
      case "compareTo" -> b != null && call.gives(terms.apply(orderOf(call.operand(0)), a, b));
      default -> call.operand(0) instanceof BigInteger && big(call, a, b == null ? a : b);
    };
  }

  /** The narrow boxes give a difference. */
  private static Op orderOf(@Nullable Object box) {
    return box instanceof Byte || box instanceof Short || box instanceof Character
        ? Op.SUBTRACT
        : Op.COMPARE;
  }

  static boolean equal(Invocation call) {
    Term a = termOf(call, 0);
    Term b = termOf(call, 1);
    return a == null
        || b == null
        || Objects.requireNonNull(call.operand(0)).getClass()
            != Objects.requireNonNull(call.operand(1)).getClass()
        || call.gives(call.terms.apply(Op.EQUAL, a, b));
  }

  /** A conversion that throws if the value does not fit. */
  static boolean exact(Invocation call, int width) {
    Term value = termOf(call, 0);
    Term narrow = value == null ? null : call.terms.resize(value, width);
    return value != null
        && narrow != null
        && (!call.tracker.decisions.decide(call.terms.apply(Op.EQUAL, narrow, value), call.site)
            || call.gives(narrow));
  }

  private static boolean big(Invocation call, Term left, Term b) {
    Terms terms = call.terms;
    int count = Math.min(Math.max(b.value().intValue(), 0), WIDEST);
    int width =
        switch (call.name) {
          case "multiply" -> left.width() + b.width();
          case "shiftLeft" -> left.width() + count;
          default -> Math.max(left.width(), b.width()) + 1;
        };
    if (width > WIDEST) {
      return false;
    }
    Term a = terms.resize(left, width);
    Term zero = terms.constant(0, width);
    Term result =
        switch (call.name) {
          case "add" -> terms.apply(Op.ADD, a, b);
          case "subtract" -> terms.apply(Op.SUBTRACT, a, b);
          case "multiply" -> terms.apply(Op.MULTIPLY, a, b);
          case "and" -> terms.apply(Op.AND, a, b);
          case "or" -> terms.apply(Op.OR, a, b);
          case "xor" -> terms.apply(Op.XOR, a, b);
          case "not" -> terms.apply(Op.XOR, a, -1);
          case "negate" -> terms.apply(Op.SUBTRACT, zero, a);
          case "abs" ->
              terms.choose(terms.apply(Op.LESS, a, zero), terms.apply(Op.SUBTRACT, zero, a), a);
          case "min" -> terms.choose(terms.apply(Op.LESS, a, b), a, b);
          case "max" -> terms.choose(terms.apply(Op.LESS, a, b), b, a);
          case "divide" -> call.tracker.isZero(b, call.site) ? zero : terms.apply(Op.DIVIDE, a, b);
          case "remainder" ->
              call.tracker.isZero(b, call.site) ? zero : terms.apply(Op.REMAINDER, a, b);
          case "shiftLeft" ->
              call.tracker.fix(b) == count ? terms.apply(Op.SHIFT_LEFT, a, count) : null;
          case "shiftRight" ->
              call.tracker.fix(b) == count ? terms.apply(Op.SHIFT_RIGHT, a, count) : null;
          default -> null;
        };
    return result != null && call.givesObject(result);
  }
}
