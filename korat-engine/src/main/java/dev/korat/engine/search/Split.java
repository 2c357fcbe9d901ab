package dev.korat.engine.search;

import dev.korat.engine.finitization.Domain;
import java.util.Arrays;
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

  /** The first path of each part but the first. Zeros at the end are left off. */
  private final List<int[]> cuts;

  /** Domains that paths leave out, because the values offered to them depend on what lies below. */
  private final Set<Domain> open;

  Split(List<int[]> cuts, Set<Domain> open) {
    this.cuts = cuts;
    this.open = open;
  }

  public int parts() {
    return cuts.size() + 1;
  }

  /** The same for splits that cut in the same places, also in another sandbox or process. */
  public long fingerprint() {
    long hash = open.size();
    for (int[] cut : cuts) {
      hash = hash * 0x9E3779B97F4A7C15L + Arrays.hashCode(cut);
    }
    return hash;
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
