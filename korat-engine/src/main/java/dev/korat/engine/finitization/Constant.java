package dev.korat.engine.finitization;

import dev.korat.engine.model.Value;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value with no slots of its own.
 *
 * @param value how a test writes it
 * @param bits how a primitive slot holds it
 * @param reference how a reference slot holds it
 * @param fingerprint tells it from other constants
 * @param level the smallest scope that has it
 */
public record Constant(
    Value value, long bits, @Nullable Object reference, long fingerprint, int level)
    implements Choice {

  /** The level of a value that is in no scope. */
  public static final int BEYOND = Integer.MAX_VALUE;

  public static final Constant NULL =
      new Constant(new Value.Null(), 0, null, Long.MIN_VALUE + 7, 0);

  /** A string or a boxed primitive. */
  public static Constant of(Serializable literal, int level) {
    Object reference = literal instanceof String text ? text.intern() : literal;
    long bits = bitsOf(literal);
    long fingerprint =
        literal instanceof String text
            ? hash(text)
            : bits * 31 + hash(literal.getClass().getName());
    return new Constant(new Value.Literal(literal), bits, reference, fingerprint, level);
  }

  static Constant of(Class<?> type) {
    return new Constant(new Value.ClassLiteral(type.getName()), 0, type, hash(type.getName()), 0);
  }

  /** The values of static fields. The first is in scope 0, and the others from scope 1 on. */
  static List<Constant> ofFields(List<Field> fields) {
    List<Constant> constants = new ArrayList<>();
    for (Field field : fields) {
      Value value = new Value.Constant(field.getDeclaringClass().getName(), field.getName());
      constants.add(
          new Constant(
              value, 0, read(field), hash(field.toString()), Math.min(constants.size(), 1)));
    }
    return constants;
  }

  static @Nullable Object read(Field staticField) {
    return read(staticField, null);
  }

  static @Nullable Object read(Field field, @Nullable Object holder) {
    try {
      field.trySetAccessible();
      return field.get(holder);
    } catch (IllegalAccessException e) {
      throw new LinkageError("cannot read " + field, e);
    }
  }

  public static long hash(String text) {
    long hash = text.length();
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * 0x100000001B3L + 1;
    }
    return hash;
  }

  /** The reference as a test would box it: a large number is a different object each time. */
  public @Nullable Object newBox() {
    return value instanceof Value.Literal literal && !(reference instanceof String)
        ? literal.evaluate()
        : reference;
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
