package dev.korat.engine.symbolic;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bit vector as a function of the input, with the value that it has in this run. Equal terms of
 * one run are one object.
 */
public final class Term {
  private final int number;
  private final Op op;
  private final int width;
  private final List<Term> operands;
  private final BigInteger value;
  private final BitSet variables;

  Term(int number, Op op, int width, List<Term> operands, BigInteger value, BitSet variables) {
    this.number = number;
    this.op = op;
    this.width = width;
    this.operands = operands;
    this.value = value;
    this.variables = variables;
  }

  /** It is higher than those of its operands. */
  public int number() {
    return number;
  }

  public Op op() {
    return op;
  }

  public int width() {
    return width;
  }

  public List<Term> operands() {
    return operands;
  }

  /** Its bits as a signed number. */
  public BigInteger value() {
    return value;
  }

  public BigInteger unsigned() {
    return value.signum() < 0 ? value.add(BigInteger.ONE.shiftLeft(width)) : value;
  }

  public boolean isTrue() {
    return value.signum() != 0;
  }

  public boolean isConstant() {
    return op == Op.CONSTANT;
  }

  public boolean isVariable() {
    return op == Op.SIGNED_VARIABLE || op == Op.UNSIGNED_VARIABLE;
  }

  /** The numbers of the variables that it depends on. The set must not be changed. */
  public BitSet variables() {
    return variables;
  }

  /** The variable whose value it has whatever the input; null if there is none. */
  public @Nullable Term asVariable() {
    Term core = op == Op.EXTEND ? operands.get(0) : this;
    if (core.op == Op.ZERO_EXTEND) {
      return core.operands.get(0).op == Op.UNSIGNED_VARIABLE ? core.operands.get(0) : null;
    }
    return core.op == Op.SIGNED_VARIABLE ? core : null;
  }
}
