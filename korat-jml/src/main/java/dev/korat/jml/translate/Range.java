package dev.korat.jml.translate;

import java.math.BigInteger;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** The values that an integer expression can take, both ends included. */
record Range(BigInteger low, BigInteger high) {
  private static final BigInteger INFINITE = BigInteger.ONE.shiftLeft(200);

  static final Range ALL = new Range(INFINITE.negate(), INFINITE);
  static final Range INT = of(Integer.MIN_VALUE, Integer.MAX_VALUE);
  static final Range LONG = of(Long.MIN_VALUE, Long.MAX_VALUE);
  static final Range COUNT = of(0, Integer.MAX_VALUE);

  static Range of(long low, long high) {
    return new Range(BigInteger.valueOf(low), BigInteger.valueOf(high));
  }

  /** The range of an integral type; null for any other. */
  static @Nullable Range of(TypeKind kind) {
    return switch (kind) {
      case BYTE -> of(Byte.MIN_VALUE, Byte.MAX_VALUE);
      case SHORT -> of(Short.MIN_VALUE, Short.MAX_VALUE);
      case CHAR -> of(Character.MIN_VALUE, Character.MAX_VALUE);
      case INT -> INT;
      case LONG -> LONG;
      default -> null;
    };
  }

  boolean isWithin(Range other) {
    return other.low.compareTo(low) <= 0 && high.compareTo(other.high) <= 0;
  }

  boolean isConstant() {
    return low.equals(high);
  }

  Range union(Range other) {
    return new Range(low.min(other.low), high.max(other.high));
  }

  /** The nearest range within another, which is their overlap if they have one. */
  Range clampedTo(Range other) {
    return new Range(low.max(other.low).min(other.high), high.min(other.high).max(other.low));
  }

  /** The range of {@code this operator other}, for one of {@code + - * / %}. */
  Range apply(String operator, Range other) {
    if (operator.equals("%")) {
      BigInteger most =
          other.equals(ALL)
              ? INFINITE
              : other.magnitude().subtract(BigInteger.ONE).max(BigInteger.ZERO);
      return union(of(0, 0)).clampedTo(new Range(most.negate(), most));
    }
    if (!isFinite() || (!other.isFinite() && !operator.equals("/"))) {
      return ALL;
    }
    return switch (operator) {
      case "+" -> new Range(low.add(other.low), high.add(other.high));
      case "-" -> new Range(low.subtract(other.high), high.subtract(other.low));
      case "*" -> times(other.low).union(times(other.high));
      default -> quotient(other);
    };
  }

  private boolean isFinite() {
    return magnitude().compareTo(INFINITE) < 0;
  }

  private Range quotient(Range divisor) {
    if (divisor.isConstant() && divisor.low.signum() > 0) {
      return new Range(low.divide(divisor.low), high.divide(divisor.low));
    }
    return divisor.low.signum() >= 0
        ? union(of(0, 0))
        : new Range(magnitude().negate(), magnitude());
  }

  private Range times(BigInteger factor) {
    BigInteger a = low.multiply(factor);
    BigInteger b = high.multiply(factor);
    return new Range(a.min(b), a.max(b));
  }

  private BigInteger magnitude() {
    return low.abs().max(high.abs());
  }
}
