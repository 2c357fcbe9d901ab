package dev.korat.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Supplier;

/** Cuts a search into parts of about equal work. A poor sample makes them uneven, never wrong. */
public final class Pilot {
  private static final int TRIAL_WIDTH = 8;
  private static final int LEAST_WIDTH = 48;

  /** A sample may have a fork on each level for so much work, which keeps it to a small share. */
  private static final double WORK_PER_FORK = 50_000;

  /** Reaching a part takes some dozens of candidates, which should be a small share too. */
  private static final double WORK_PER_PART = 4_000;

  private static final int GRAINS_PER_PART = 4;

  private Pilot() {}

  /** The same code gives the same split. A small search stays whole. */
  public static Split split(Supplier<Candidate> candidates, Validity validity, int mostParts) {
    Sample trial = new Sample(candidates.get(), validity, TRIAL_WIDTH);
    while (validity.wasHasty()) {
      trial = new Sample(candidates.get(), validity, TRIAL_WIDTH);
    }
    // A predicate that reads in the order of identity hashes has other paths for other objects.
    if (trial.trace() != new Sample(candidates.get(), validity, TRIAL_WIDTH).trace()) {
      return Split.WHOLE;
    }
    int least = Math.max(LEAST_WIDTH, mostParts / 8);
    Sample sample = new Sample(candidates.get(), validity, least);
    int affordable = (int) Math.min(sample.work() / WORK_PER_FORK, mostParts / 2.0);
    if (affordable > 2 * least) {
      sample = new Sample(candidates.get(), validity, affordable);
    }
    return cut(sample, (int) Math.min(sample.work() / WORK_PER_PART, mostParts));
  }

  private static Split cut(Sample sample, int parts) {
    if (parts < 2) {
      return Split.WHOLE;
    }
    SortedMap<int[], Double> work = sample.workByPath(sample.work() / parts / GRAINS_PER_PART);
    double share = work.values().stream().mapToDouble(amount -> amount).sum() / parts;
    List<int[]> cuts = new ArrayList<>();
    double load = 0;
    for (Map.Entry<int[], Double> place : work.entrySet()) {
      if (load > 0 && load + place.getValue() / 2 > share) {
        cuts.add(place.getKey());
        load = 0;
      }
      load += place.getValue();
    }
    return new Split(cuts, sample.open());
  }
}
