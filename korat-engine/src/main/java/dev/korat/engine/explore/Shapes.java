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
  static final int MAX_SCOPE = 8;

  /** So many fillings in a row that were seen before mean that a shape has few others. */
  private static final int MAX_REPEATS = 4;

  private Shapes() {}

  static void run(Space space, Trials trials, Allowance allowance, int finishedScope) {
    SplittableRandom random = new SplittableRandom(1);
    boolean finished = true;
    for (int scope = finishedScope + 1;
        scope <= MAX_SCOPE && finished && allowance.isLeft();
        scope++) {
      Candidate candidate = space.candidate(new Extent(scope, Extent.Values.NARROW));
      Batch batch = new Batch(candidate);
      Search search = allowance.search(candidate);
      while (batch.size() < 4 * allowance.inputs() && !batch.isFull() && search.nextAccepted()) {
        batch.add();
      }
      allowance.take(search);
      finished = search.isFinished();
      long left = allowance.inputs();
      long share = Math.max(left / (MAX_SCOPE - scope + 1), Math.min(batch.size(), left / 2));
      batch.sortSmallestFirst();
      candidate.shuffle(random::nextInt);
      sample(candidate, batch, finished ? share : left, trials, allowance);
    }
  }

  /** Spreads the runs evenly over the accepted candidates. */
  private static void sample(
      Candidate candidate, Batch batch, long runs, Trials trials, Allowance allowance) {
    for (int i = 0; i < batch.size() && allowance.isLeft(); i++) {
      long fillings = runs * (i + 1) / batch.size() - runs * i / batch.size();
      for (int repeats = 0;
          fillings > 0 && repeats < MAX_REPEATS && allowance.isLeft();
          fillings--) {
        batch.load(i);
        if (candidate.complete() && trials.runSample(candidate)) {
          allowance.takeInput(candidate);
          repeats = 0;
        } else {
          repeats += candidate.choices() == batch.choices(i) ? MAX_REPEATS : 1;
        }
      }
    }
  }
}
