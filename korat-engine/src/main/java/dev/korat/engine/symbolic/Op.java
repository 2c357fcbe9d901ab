package dev.korat.engine.symbolic;

import java.math.BigInteger;
import java.util.List;

/** The operations on bit vectors, each with its form in SMT-LIB. */
public enum Op {
  CONSTANT(""),
  SIGNED_VARIABLE(""),
  UNSIGNED_VARIABLE(""),
  ADD("(bvadd $0 $1)"),
  SUBTRACT("(bvsub $0 $1)"),
  MULTIPLY("(bvmul $0 $1)"),
  DIVIDE("(bvsdiv $0 $1)"),
  REMAINDER("(bvsrem $0 $1)"),
  AND("(bvand $0 $1)"),
  OR("(bvor $0 $1)"),
  XOR("(bvxor $0 $1)"),
  SHIFT_LEFT("(bvshl $0 $1)"),
  SHIFT_RIGHT("(bvashr $0 $1)"),
  SHIFT_RIGHT_UNSIGNED("(bvlshr $0 $1)"),
  EXTEND("((_ sign_extend $more) $0)"),
  ZERO_EXTEND("((_ zero_extend $more) $0)"),
  TRUNCATE("((_ extract $last 0) $0)"),
  /** A truth is a vector of one bit. */
  EQUAL("(bvcomp $0 $1)"),
  LESS("(ite (bvslt $0 $1) #b1 #b0)"),
  /** The int -1, 0 or 1. */
  COMPARE("(ite (bvslt $0 $1) #xffffffff (ite (= $0 $1) #x00000000 #x00000001))"),
  CHOOSE("(ite (= $0 #b1) $1 $2)");

  private final String template;

  Op(String template) {
    this.template = template;
  }

  /** {@code $0} is the first operand, {@code $more} the added bits, {@code $last} the top bit. */
  public String template() {
    return template;
  }

  /** The result before it is wrapped to its width. */
  BigInteger evaluate(List<Term> operands) {
    Term first = operands.get(0);
    BigInteger a = first.value();
    BigInteger b = operands.get(operands.size() > 1 ? 1 : 0).value();
    return switch (this) {
      case ADD -> a.add(b);
      case SUBTRACT -> a.subtract(b);
      case MULTIPLY -> a.multiply(b);
      case DIVIDE -> a.divide(b);
      case REMAINDER -> a.remainder(b);
      case AND -> a.and(b);
      case OR -> a.or(b);
      case XOR -> a.xor(b);
      case SHIFT_LEFT -> a.shiftLeft(b.intValue());
      case SHIFT_RIGHT -> a.shiftRight(b.intValue());
      case SHIFT_RIGHT_UNSIGNED -> first.unsigned().shiftRight(b.intValue());
      case ZERO_EXTEND -> first.unsigned();
      case EQUAL -> a.equals(b) ? BigInteger.ONE : BigInteger.ZERO;
      case LESS -> a.compareTo(b) < 0 ? BigInteger.ONE : BigInteger.ZERO;
      case COMPARE -> BigInteger.valueOf(a.compareTo(b));
      case CHOOSE -> first.isTrue() ? b : operands.get(2).value();
      case EXTEND, TRUNCATE, CONSTANT, SIGNED_VARIABLE, UNSIGNED_VARIABLE -> a;
    };
  }
}
