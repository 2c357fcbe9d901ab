package dev.korat.engine.concolic;

import dev.korat.engine.symbolic.Condition;
import dev.korat.engine.symbolic.Op;
import dev.korat.engine.symbolic.Term;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gets past a test that a few variables equal something computed from many others. To invert that
 * is often too hard, and never needed: a run computes it, and the few can then be set to match.
 */
public final class Checksums {
  private static final int MOST_STORED = 8;

  private Checksums() {}

  /**
   * A query that asks less than the flip's own, since it leaves out a checksum that held on the
   * way, and the branches that computed it. Null if there was none.
   */
  public static @Nullable Query ignoring(Flip flip) {
    List<Condition> conditions = flip.trace().conditions();
    for (int i = flip.index() - 1; i >= 0; i--) {
      if (conditions.get(i).holds() && storedSide(conditions.get(i).truth(), false) >= 0) {
        Query rest =
            Query.flipping(conditions.subList(i + 1, flip.index() + 1), flip.index() - i - 1);
        BitSet used = (BitSet) rest.flipped().variables().clone();
        rest.kept().forEach(truth -> used.or(truth.variables()));
        List<Term> kept = new ArrayList<>(onlyOf(used, conditions.subList(0, i)));
        kept.addAll(rest.kept());
        return new Query(kept, rest.flipped());
      }
    }
    return null;
  }

  /** Asks that a stored checksum be the one that was computed. Null for any other flip. */
  public static @Nullable Query matching(Flip flip) {
    return matching(flip, false);
  }

  private static @Nullable Query matching(Flip flip, boolean orConcrete) {
    Term truth = flip.condition().truth();
    int side = truth.isTrue() ? -1 : storedSide(truth, orConcrete);
    if (side < 0) {
      return null;
    }
    Term stored = truth.operands().get(side);
    Term matches = flip.trace().tracker().terms.hasValueOf(stored, truth.operands().get(1 - side));
    List<Condition> before = flip.trace().conditions().subList(0, flip.index());
    return matches.isConstant() ? null : new Query(onlyOf(stored.variables(), before), matches);
  }

  /** Whether a solution of the flip may spoil a checksum, also one that the JDK computes. */
  public static boolean precede(Flip flip) {
    return flip.trace().conditions().subList(0, flip.index()).stream()
        .anyMatch(each -> each.holds() && storedSide(each.truth(), !flip.trace().isExact()) >= 0);
  }

  /** Asks for a checksum that held before the flip, and fails in the run of its solution. */
  public static @Nullable Query mending(Flip flip, Trace run) {
    List<Condition> before = flip.trace().conditions().subList(0, flip.index());
    for (int i = run.conditions().size() - 1; i >= 0; i--) {
      int site = run.conditions().get(i).site();
      Query query = matching(new Flip(run, i), !run.isExact());
      if (query != null
          && before.stream().anyMatch(each -> each.site() == site)
          && before.stream().allMatch(each -> each.site() != site || each.holds())) {
        return query;
      }
    }
    return null;
  }

  /** Which operand is the stored checksum, or -1. */
  private static int storedSide(Term truth, boolean orConcrete) {
    for (int side = 0; side < 2 && truth.op() == Op.EQUAL; side++) {
      BitSet stored = truth.operands().get(side).variables();
      BitSet summed = truth.operands().get(1 - side).variables();
      if (!stored.isEmpty()
          && stored.cardinality() <= MOST_STORED
          && !stored.intersects(summed)
          && (summed.cardinality() > MOST_STORED || (orConcrete && summed.isEmpty()))) {
        return side;
      }
    }
    return -1;
  }

  private static List<Term> onlyOf(BitSet variables, List<Condition> conditions) {
    return conditions.stream()
        .map(Condition::truth)
        .filter(truth -> truth.variables().stream().allMatch(variables::get))
        .toList();
  }
}
