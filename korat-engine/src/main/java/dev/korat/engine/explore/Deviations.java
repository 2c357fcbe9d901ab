package dev.korat.engine.explore;

import dev.korat.engine.finitization.Extent;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Search;

/**
 * The pass over boundary values. It starts from the simplest input and lets one value differ from
 * it, then two, and so on, so all pairs come early however wide the space is. A field or cell is
 * varied only if the call or its contract has used it.
 */
final class Deviations {
  /** Enough for an object of each kind to differ from another. */
  private static final int SCOPE = 2;

  private Deviations() {}

  static void run(Space space, Trials trials, Allowance allowance) {
    Candidate candidate = space.candidate(new Extent(SCOPE, Extent.Values.BOUNDARY));
    boolean more = true;
    for (int limit = 1; more; limit++) {
      candidate.limitDeviations(limit);
      Search search = allowance.search(candidate);
      while (allowance.isLeft() && search.next()) {
        trials.runAgainOrSample(candidate);
        allowance.takeInput(candidate);
      }
      allowance.take(search);
      more = search.isFinished() && candidate.wasCutByDeviations();
    }
  }
}
