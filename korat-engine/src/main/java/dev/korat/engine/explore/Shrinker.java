package dev.korat.engine.explore;

import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.oracle.Oracle;
import dev.korat.engine.oracle.UntestableException;
import dev.korat.engine.oracle.Verdict;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Parts;
import org.jspecify.annotations.Nullable;

/**
 * Reduces a sampled counterexample, edit by edit, while it stays valid and breaks the same clause.
 */
final class Shrinker {
  private static final int MAX_ATTEMPTS = 20_000;
  private static final long MAX_STEPS = 100_000_000;

  private final Space space;
  private final Oracle oracle;

  Shrinker(Space space, Oracle oracle) {
    this.space = space;
    this.oracle = oracle;
  }

  /** Adds the smallest input that was found to the findings. The candidate is left as it was. */
  void shrink(Candidate found, Verdict.Broken broken, boolean small, Findings findings) {
    Part input = Parts.capture(found);
    Candidate scratch = space.candidate(Extent.of(0));
    long lastStep = space.monitor().spent() + MAX_STEPS;
    int[] attempts = {0};
    Edits.reduce(
        input,
        () ->
            ++attempts[0] <= MAX_ATTEMPTS
                && space.monitor().spent() < lastStep
                && breaks(scratch, input, broken.fault(), small) != null);
    Verdict.Broken reduced = breaks(scratch, input, broken.fault(), small);
    if (reduced == null) {
      throw new UntestableException(
          "it broke its contract on an input, and then kept it on the same one: "
              + broken.fault().clause());
    }
    findings.add(reduced, scratch);
  }

  private Verdict.@Nullable Broken breaks(
      Candidate scratch, Part input, Verdict.Fault fault, boolean small) {
    return space.adopt(scratch, input)
            && oracle.judge(scratch, small) instanceof Verdict.Broken broken
            && broken.fault().equals(fault)
        ? broken
        : null;
  }
}
