package dev.korat.engine.symbolic;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * What comparisons with constants have shown of each variable. A loop over an array of known length
 * would otherwise leave a condition for each cell.
 */
final class Ranges {
  private record Range(long low, long high) {}

  private final Map<Term, Range> ranges = new HashMap<>();
  private final BitSet fixed = new BitSet();

  /** Notes that the truth has its value, and says whether that was known already. */
  boolean knows(Term truth) {
    BitSet free = (BitSet) truth.variables().clone();
    free.andNot(fixed);
    if (free.isEmpty() || (truth.op() != Op.EQUAL && truth.op() != Op.LESS)) {
      return free.isEmpty();
    }
    boolean leads = truth.operands().get(1).isConstant();
    Term variable = truth.operands().get(leads ? 0 : 1).asVariable();
    Term bound = truth.operands().get(leads ? 1 : 0);
    if (variable == null || !bound.isConstant() || bound.value().bitLength() >= Long.SIZE) {
      return false;
    }
    Range before = ranges.computeIfAbsent(variable, Ranges::whole);
    long c = bound.value().longValue();
    Range after = truth.op() == Op.EQUAL ? equal(before, c, truth) : less(before, c, leads, truth);
    ranges.put(variable, after);
    if (after.low() == after.high()) {
      fixed.or(variable.variables());
    }
    boolean hole = truth.op() == Op.EQUAL && before.low() < c && c < before.high();
    return after.equals(before) && !hole;
  }

  private static Range whole(Term variable) {
    long high = -1L >>> (Long.SIZE - variable.width());
    return variable.op() == Op.SIGNED_VARIABLE
        ? new Range(~(high >>> 1), high >>> 1)
        : new Range(0, high);
  }

  private static Range equal(Range range, long c, Term truth) {
    return truth.isTrue()
        ? new Range(c, c)
        : new Range(range.low() + (range.low() == c ? 1 : 0), range.high() - (range.high() == c ? 1 : 0));
  }

  /** The truth is {@code x < c} if the variable leads, and else {@code c < x}. */
  private static Range less(Range range, long c, boolean leads, Term truth) {
    long gap = truth.isTrue() ? 1 : 0;
    return leads == truth.isTrue()
        ? new Range(range.low(), Math.min(range.high(), c - gap))
        : new Range(Math.max(range.low(), c + gap), range.high());
  }
}
