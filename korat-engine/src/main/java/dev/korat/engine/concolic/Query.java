package dev.korat.engine.concolic;

import dev.korat.engine.symbolic.Condition;
import dev.korat.engine.symbolic.Term;
import java.util.BitSet;
import java.util.List;

/**
 * Asks for an input that comes to a condition and decides it otherwise.
 *
 * @param kept the earlier conditions that share variables with it, directly or through others
 */
public record Query(List<Term> kept, Term flipped) {
  public static Query flipping(List<Condition> conditions, int index) {
    Term flipped = conditions.get(index).truth();
    return new Query(slice(conditions.subList(0, index), List.of(flipped)), flipped);
  }

  /**
   * The truths of the conditions that bear on some terms. The others hold whatever those become.
   */
  static List<Term> slice(List<Condition> conditions, List<Term> terms) {
    BitSet used = new BitSet();
    terms.forEach(term -> used.or(term.variables()));
    List<Term> slice;
    int before;
    do {
      before = used.cardinality();
      slice =
          conditions.stream()
              .map(Condition::truth)
              .filter(truth -> truth.variables().intersects(used))
              .toList();
      slice.forEach(truth -> used.or(truth.variables()));
    } while (used.cardinality() > before);
    return slice;
  }
}
