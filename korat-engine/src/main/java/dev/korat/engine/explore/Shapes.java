package dev.korat.engine.explore;

import dev.korat.engine.finitization.Extent;
import dev.korat.engine.search.Batch;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Search;
import java.util.SplittableRandom;

/**
 * The pass beyond the last scope that could be finished. It is mostly the values that no assumption
 * reads that make a scope too large, so this enumerates only what the assumptions do read, and
 * fills in the rest at random. Every tree shape of five nodes is tried, if not with all of its
 * payloads.
 */
final class Shapes {
  private static final int MAX_SCOPE = 8;
  private static final long CANDIDATES_PER_INPUT = 40;
  private static final long STEPS_PER_INPUT = 4_000;

  private final Space space;
  private final Trials trials;
  private final SplittableRandom random = new SplittableRandom(1);
  private long candidates;

  Shapes(Space space, Trials trials) {
    this.space = space;
    this.trials = trials;
  }

  void run(int finishedScope, long inputBudget) {
    long lastRun = trials.runs() + inputBudget;
    long lastStep = space.monitor().spent() + inputBudget * STEPS_PER_INPUT;
    long maxCandidates = inputBudget * CANDIDATES_PER_INPUT;
    boolean finished = true;
    for (int scope = finishedScope + 1; scope <= MAX_SCOPE && finished; scope++) {
      Candidate candidate = space.candidate(new Extent(scope, Extent.Values.NARROW));
      Batch batch = new Batch(candidate);
      long steps = (lastStep - space.monitor().spent()) / 2;
      Search search = space.search(candidate, maxCandidates - candidates, steps);
      while (batch.size() < inputBudget && search.nextAccepted()) {
        batch.add();
      }
      candidates += search.candidates();
      finished = search.isFinished();
      long left = lastRun - trials.runs();
      boolean last = !finished || scope == MAX_SCOPE;
      long share =
          last ? left : Math.max(left / (MAX_SCOPE - scope + 1), Math.min(batch.size(), left / 2));
      sample(candidate, batch, share, finishedScope, lastStep);
    }
  }

  /** Goes round the accepted candidates, spreading the runs evenly over them. */
  private void sample(
      Candidate candidate, Batch batch, long runs, int finishedScope, long lastStep) {
    batch.sortSmallestFirst();
    candidate.shuffle(random);
    for (long i = 0; i < runs && batch.size() > 0 && space.monitor().spent() < lastStep; i++) {
      batch.load((int) (i * batch.size() / runs));
      int accepted = candidate.choices();
      if (candidate.complete() && candidate.level() > finishedScope) {
        trials.runSample(candidate, true);
      }
      if (candidate.choices() == accepted) {
        // Nothing was left to fill in, so another run of this one would be the same.
        i = Math.max(i, ((i * batch.size() / runs + 1) * runs - 1) / batch.size());
      }
    }
  }

  long candidates() {
    return candidates;
  }
}
