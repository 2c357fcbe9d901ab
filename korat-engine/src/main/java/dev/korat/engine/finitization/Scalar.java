package dev.korat.engine.finitization;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The primitive types and their small values. Scope n has the integers from -n/2 to n. */
public enum Scalar {
  BOOLEAN(boolean.class, Boolean.class, 0, 1),
  CHAR(char.class, Character.class, 0, Character.MAX_VALUE),
  BYTE(byte.class, Byte.class, Byte.MIN_VALUE, Byte.MAX_VALUE),
  SHORT(short.class, Short.class, Short.MIN_VALUE, Short.MAX_VALUE),
  INT(int.class, Integer.class, Integer.MIN_VALUE, Integer.MAX_VALUE),
  LONG(long.class, Long.class, Long.MIN_VALUE, Long.MAX_VALUE),
  FLOAT(float.class, Float.class, Long.MIN_VALUE, Long.MAX_VALUE),
  DOUBLE(double.class, Double.class, Long.MIN_VALUE, Long.MAX_VALUE);

  /** The order in which the scopes bring in the integers. */
  public static final Comparator<Integer> SIMPLEST_FIRST =
      Comparator.comparingLong(n -> n >= 0 ? 2L * n : n == -1 ? 3 : -4L * n + 1);

  /** One of each kind of character comes early. */
  private static final String CHARACTERS =
      "abA0 cz9Z-.defghijklmnopqrstuvwxyBCDEFGHIJKLMNOPQRSTUVWXY12345678!\"#$%&'()*+,/:;<=>?@[\\]^_`{|}~";

  private final Class<?> primitive;
  private final Class<?> box;
  private final long min;
  private final long max;

  Scalar(Class<?> primitive, Class<?> box, long min, long max) {
    this.primitive = primitive;
    this.box = box;
    this.min = min;
    this.max = max;
  }

  /** The scalar of a primitive type or its box. */
  public static @Nullable Scalar of(Class<?> type) {
    for (Scalar scalar : values()) {
      if (scalar.primitive == type || scalar.box == type) {
        return scalar;
      }
    }
    return null;
  }

  /** The scalar of a constant that is a number, a character or a boolean. */
  public static @Nullable Scalar of(Constant constant) {
    Object value = constant.reference();
    return value == null ? null : of(value.getClass());
  }

  public boolean holds(long value) {
    return min <= value && value <= max;
  }

  public Constant constant(long value, int level) {
    Serializable boxed =
        switch (this) {
          case BOOLEAN -> value != 0;
          case CHAR -> (char) value;
          case BYTE -> (byte) value;
          case SHORT -> (short) value;
          case INT -> (int) value;
          case LONG -> value;
          case FLOAT -> (float) value;
          case DOUBLE -> (double) value;
        };
    return Constant.of(boxed, level);
  }

  public long max() {
    return max;
  }

  public boolean isIntegral() {
    return this != BOOLEAN && !isFloating();
  }

  public boolean isFloating() {
    return this == FLOAT || this == DOUBLE;
  }

  public Constant floating(double value, int level) {
    return this == FLOAT ? Constant.of((float) value, level) : Constant.of(value, level);
  }

  /** The values of a scope, simplest first. */
  public List<Constant> upTo(int scope) {
    List<Constant> values = new ArrayList<>();
    for (int level = 0; level <= scope; level++) {
      if (this == CHAR) {
        if (level < CHARACTERS.length()) {
          values.add(constant(CHARACTERS.charAt(level), level));
        }
        continue;
      }
      if (holds(level)) {
        values.add(constant(level, level));
      }
      int negative = level == 1 ? -1 : level >= 4 && level % 2 == 0 ? -level / 2 : 0;
      if (negative != 0 && holds(negative)) {
        values.add(constant(negative, level));
      }
      if (isFloating() && level == 2) {
        values.add(floating(0.5, level));
      }
    }
    return values;
  }
}
