package dev.korat.engine.symbolic;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What comparisons with constants have shown of each variable. A loop over an array of known length
 * would otherwise leave a condition for each cell.
 */
final class Ranges {
  private static final Set<Op> REVERSIBLE =
      EnumSet.of(Op.ADD, Op.SUBTRACT, Op.XOR, Op.EXTEND, Op.ZERO_EXTEND, Op.TRUNCATE);

  private record Range(long low, long high) {}

  private final Map<Term, Range> ranges = new HashMap<>();
  private final Terms terms;

  /** The terms are told of each variable that has only one value left. */
  Ranges(Terms terms) {
    this.terms = terms;
  }

  /** Notes that the truth has its value, and says whether that was known already. */
  boolean knows(Term truth) {
    if (truth.op() != Op.EQUAL && truth.op() != Op.LESS) {
      return truth.isConstant();
    }
    if (truth.op() == Op.EQUAL && truth.isTrue() && truth.variables().cardinality() == 1) {
      truth.operands().stream()
          .filter(side -> truth.operands().stream().anyMatch(Term::isConstant))
          .map(Ranges::solvedFor)
          .filter(Objects::nonNull)
          .forEach(terms::fix);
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
      terms.fix(variable);
    }
    boolean hole = truth.op() == Op.EQUAL && before.low() < c && c < before.high();
    return after.equals(before) && !hole;
  }

  /** The variable that an equation such as {@code n - 3 == 0} fixes, given one side of it. */
  private static @Nullable Term solvedFor(Term side) {
    Term at = side;
    int bits = side.width();
    while (REVERSIBLE.contains(at.op())) {
      List<Term> open = at.operands().stream().filter(each -> !each.isConstant()).toList();
      if (open.size() != 1) {
        return null;
      }
      at = open.get(0);
      bits = Math.min(bits, at.width());
    }
    return at.isVariable() && at.width() <= bits ? at : null;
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
        : new Range(
            range.low() + (range.low() == c ? 1 : 0), range.high() - (range.high() == c ? 1 : 0));
  }

  /** The truth is {@code x < c} if the variable leads, and else {@code c < x}. */
  private static Range less(Range range, long c, boolean leads, Term truth) {
    long gap = truth.isTrue() ? 1 : 0;
    return leads == truth.isTrue()
        ? new Range(range.low(), Math.min(range.high(), c - gap))
        : new Range(Math.max(range.low(), c + gap), range.high());
  }
}
