package dev.korat.engine.search;

import dev.korat.engine.finitization.Domain;
import dev.korat.engine.model.Cuts;
import java.util.List;
import java.util.Set;

/**
 * A search cut into parts that can run anywhere and in any order.
 *
 * <p>A candidate's <em>path</em> is the options of its slots, in the order in which they were read.
 * The search visits paths in ascending order, so any list of paths cuts it into ranges, and every
 * candidate is in exactly one. A part is such a range.
 */
public final class Split {
  public static final Split WHOLE = new Split(List.of(), Set.of());

  private final List<int[]> cuts;

  /** Domains that paths leave out, because the values offered to them depend on what lies below. */
  private final Set<Domain> open;

  Split(List<int[]> cuts, Set<Domain> open) {
    this.cuts = cuts;
    this.open = open;
  }

  /** Takes over another thread's cuts, which must leave no domain out. */
  public static Split at(Cuts cuts) {
    return new Split(cuts.paths(), Set.of());
  }

  public Cuts cuts() {
    return new Cuts(cuts, open.size());
  }

  /** What keeps one search within a part. */
  public Range range(int part, Validity validity) {
    return new Range(
        part == 0 ? new int[0] : cuts.get(part - 1),
        part == cuts.size() ? null : cuts.get(part),
        open,
        validity);
  }
}
