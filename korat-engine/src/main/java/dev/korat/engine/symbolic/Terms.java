package dev.korat.engine.symbolic;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes the terms of one run, and leaves out the operations that change nothing. */
public final class Terms {
  /** Beyond so many, each result takes its concrete value. */
  private static final int MOST_TERMS = 60_000;

  private static final BitSet NONE = new BitSet();

  private record Key(Op op, int width, List<Term> operands, BigInteger value) {}

  private final Map<Key, Term> known = new HashMap<>();

  /** The variables that can have only their present value on this path. */
  private final BitSet fixed = new BitSet();

  private int count;
  private int variables;

  /** The variables of a run are numbered from 0. */
  public Term variable(long value, int width, boolean signed) {
    BitSet itself = new BitSet();
    itself.set(variables++);
    Op op = signed ? Op.SIGNED_VARIABLE : Op.UNSIGNED_VARIABLE;
    return new Term(count++, op, width, List.of(), wrap(BigInteger.valueOf(value), width), itself);
  }

  public Term constant(long value, int width) {
    return constant(BigInteger.valueOf(value), width);
  }

  Term constant(BigInteger value, int width) {
    return known.computeIfAbsent(
        new Key(Op.CONSTANT, width, List.of(), wrap(value, width)),
        key -> new Term(count++, Op.CONSTANT, width, List.of(), key.value(), NONE));
  }

  private static BigInteger wrap(BigInteger value, int width) {
    if (value.bitLength() < width) {
      return value;
    }
    BigInteger range = BigInteger.ONE.shiftLeft(width);
    BigInteger low = value.mod(range);
    return low.testBit(width - 1) ? low.subtract(range) : low;
  }

  void fix(Term variable) {
    fixed.or(variable.variables());
  }

  private boolean isFixed(Term term) {
    return term.variables().intersects(fixed) && term.variables().stream().allMatch(fixed::get);
  }

  boolean isFull() {
    return count > MOST_TERMS;
  }

  private Term make(Op op, int width, Term... operands) {
    List<Term> all =
        Stream.of(operands)
            .map(each -> isFixed(each) ? constant(each.value(), each.width()) : each)
            .toList();
    BitSet used = new BitSet();
    all.forEach(operand -> used.or(operand.variables()));
    BigInteger value = wrap(op.evaluate(all), width);
    return used.isEmpty() || isFull()
        ? constant(value, width)
        : known.computeIfAbsent(
            new Key(op, width, all, value), key -> new Term(count++, op, width, all, value, used));
  }

  /** Applies an operator in the width of the wider operand. A divisor must not be 0. */
  Term apply(Op op, Term left, Term right) {
    int width = Math.max(left.width(), right.width());
    Term a = resize(left, width);
    Term b = resize(right, width);
    boolean commutes = op == Op.ADD || op == Op.OR || op == Op.XOR;
    return switch (op) {
      case EQUAL, LESS -> test(op, a, b);
      case DIVIDE, REMAINDER -> divide(op, a, b);
      case COMPARE -> a.equals(b) ? constant(0, Integer.SIZE) : make(op, Integer.SIZE, a, b);
      case MULTIPLY, AND -> isZero(a) ? a : isZero(b) ? b : make(op, width, a, b);
      default -> isZero(b) ? a : commutes && isZero(a) ? b : make(op, width, a, b);
    };
  }

  /** A contract counts in wider numbers than the code. Narrowed, their terms are often the same. */
  private Term test(Op op, Term a, Term b) {
    if (isOffset(a, b)) {
      return test(op, a.operands().get(0), withoutOffset(b, a));
    } else if (isOffset(b, a)) {
      return test(op, withoutOffset(a, b), b.operands().get(0));
    }
    int width = Math.max(bitsOf(a), bitsOf(b));
    boolean beyond =
        (a.isConstant() && bitsOf(a) > bitsOf(b)) || (b.isConstant() && bitsOf(b) > bitsOf(a));
    return a.equals(b) || beyond || (op == Op.LESS && isSettledByMask(a, b))
        ? constant(op.evaluate(List.of(a, b)), 1)
        : make(op, 1, resize(a, width), resize(b, width));
  }

  /** Whether it is a test such as {@code length - 1 < 8}, where nothing can wrap around. */
  private static boolean isOffset(Term sum, Term bound) {
    return (sum.op() == Op.ADD || sum.op() == Op.SUBTRACT)
        && sum.width() >= Integer.SIZE
        && sum.operands().get(0).op() == Op.ZERO_EXTEND
        && sum.operands().get(0).operands().get(0).width() <= Short.SIZE
        && Stream.of(sum.operands().get(1), bound)
            .allMatch(each -> each.isConstant() && each.value().bitLength() <= Short.SIZE);
  }

  private Term withoutOffset(Term bound, Term sum) {
    return apply(sum.op() == Op.ADD ? Op.SUBTRACT : Op.ADD, bound, sum.operands().get(1));
  }

  /** Whether a mask decides {@code a < b}, as it does for the index into a table. */
  private static boolean isSettledByMask(Term a, Term b) {
    return a.op() == Op.AND
        && b.isConstant()
        && a.operands().stream()
            .filter(mask -> mask.isConstant() && mask.value().signum() >= 0)
            .anyMatch(mask -> b.value().signum() <= 0 || mask.value().compareTo(b.value()) < 0);
  }

  /** Whether a term has the value that another has in this run. */
  public Term hasValueOf(Term term, Term other) {
    return apply(Op.EQUAL, term, constant(other.value(), other.width()));
  }

  /** Only the least number over -1 needs more bits than its operands. */
  private Term divide(Op op, Term a, Term b) {
    int width = Math.max(bitsOf(a), bitsOf(b));
    Term narrow = resize(make(op, width, resize(a, width), resize(b, width)), a.width());
    if (op == Op.REMAINDER || width == a.width()) {
      return narrow;
    }
    BigInteger limit = BigInteger.ONE.shiftLeft(width - 1);
    Term overflows =
        all(List.of(apply(Op.EQUAL, a, constant(limit.negate(), width)), apply(Op.EQUAL, b, -1)));
    return choose(overflows, constant(limit, a.width()), narrow);
  }

  /** How many bits, with the sign, are enough for any value of the term. */
  private static int bitsOf(Term term) {
    return term.isConstant()
        ? term.value().bitLength() + 1
        : term.op() == Op.EXTEND ? term.operands().get(0).width() : term.width();
  }

  Term apply(Op op, Term left, long right) {
    return apply(op, left, constant(right, left.width()));
  }

  private static boolean isZero(Term term) {
    return term.isConstant() && !term.isTrue();
  }

  Term choose(Term truth, Term then, Term otherwise) {
    if (truth.isConstant() || then.equals(otherwise)) {
      return truth.isTrue() ? then : otherwise;
    }
    int width = Math.max(then.width(), otherwise.width());
    return make(Op.CHOOSE, width, truth, resize(then, width), resize(otherwise, width));
  }

  /** Extends the sign, or drops the high bits. */
  public Term resize(Term term, int width) {
    if (term.width() == width) {
      return term;
    }
    boolean undoesExtension =
        term.op() == Op.ZERO_EXTEND && width <= term.operands().get(0).width();
    return term.op() == Op.EXTEND || undoesExtension
        ? resize(term.operands().get(0), width)
        : make(width > term.width() ? Op.EXTEND : Op.TRUNCATE, width, term);
  }

  public Term zeroExtend(Term term, int width) {
    return term.width() == width ? term : make(Op.ZERO_EXTEND, width, term);
  }

  /** The int that a cast to a byte, a short or a char gives. */
  Term narrow(Term term, int width, boolean signed) {
    Term low = resize(term, width);
    return signed ? resize(low, Integer.SIZE) : zeroExtend(low, Integer.SIZE);
  }

  /** Whether all the truths hold. */
  Term all(List<Term> truths) {
    if (truths.stream().anyMatch(Terms::isZero)) {
      return constant(0, 1);
    }
    return truths.stream()
        .filter(truth -> !truth.isConstant())
        .reduce((a, b) -> apply(Op.AND, a, b))
        .orElseGet(() -> constant(1, 1));
  }
}
