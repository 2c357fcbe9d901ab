package dev.korat.support;

import java.math.BigInteger;

/** Unbounded arithmetic where it meets Java's bounded types. */
public final class Exact {
  private Exact() {}

  /** The value as an int; undefined if it does not fit. */
  public static int toInt(long value) {
    if ((int) value != value) {
      throw new ArithmeticException(value + " does not fit in an int");
    }
    return (int) value;
  }

  /** The value as a long; undefined if it does not fit. */
  public static long toLong(BigInteger value) {
    if (value.bitLength() >= Long.SIZE) {
      throw new ArithmeticException(value + " does not fit in a long");
    }
    return value.longValue();
  }

  /** The long that is nearest to the value. */
  public static long clamp(BigInteger value) {
    if (value.bitLength() < Long.SIZE) {
      return value.longValue();
    }
    return value.signum() < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
  }
}
