package dev.korat.engine.finitization;

import dev.korat.engine.model.Value;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A value with no slots of its own.
 *
 * @param value how a test writes it
 * @param bits how a primitive slot holds it
 * @param reference how a reference slot holds it
 * @param level the smallest scope that has it
 */
public record Constant(Value value, long bits, @Nullable Object reference, int level)
    implements Choice {

  /** The level of a value that is in no scope. */
  public static final int BEYOND = Integer.MAX_VALUE;

  public static final Constant NULL = new Constant(new Value.Null(), 0, null, 0);

  /** A string or a boxed primitive. */
  public static Constant of(Serializable literal, int level) {
    Object reference = literal instanceof String text ? text.intern() : literal;
    return new Constant(new Value.Literal(literal), bitsOf(literal), reference, level);
  }

  private static long bitsOf(Object literal) {
    if (literal instanceof Double number) {
      return Double.doubleToLongBits(number);
    }
    if (literal instanceof Float number) {
      return Float.floatToIntBits(number);
    }
    if (literal instanceof Number number) {
      return number.longValue();
    }
    if (literal instanceof Character character) {
      return character;
    }
    return literal.equals(true) ? 1 : 0;
  }

  public boolean isNegative() {
    return reference instanceof Number && bits < 0;
  }
}
