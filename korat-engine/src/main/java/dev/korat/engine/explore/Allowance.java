package dev.korat.engine.explore;

import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Search;

/** What one pass beyond the finished scopes may spend. Every measure is counted, and none timed. */
final class Allowance {
  private static final long CANDIDATES_PER_INPUT = 40;
  private static final long STEPS_PER_INPUT = 4_000;

  private static final int SLOTS_PER_INPUT = 24;
  private static final int VIOLATION_COST = 20;

  private final Space space;
  private final Trials trials;
  private final long maxCandidates;
  private final long lastStep;
  private long inputs;
  private long candidates;

  private long violationsBefore;

  Allowance(Space space, Trials trials, long inputs) {
    this.space = space;
    this.trials = trials;
    this.violationsBefore = trials.findings.count();
    this.inputs = inputs;
    this.maxCandidates = inputs * CANDIDATES_PER_INPUT;
    this.lastStep = space.monitor().spent() + inputs * STEPS_PER_INPUT;
  }

  boolean isLeft() {
    return inputs > 0 && space.monitor().spent() < lastStep;
  }

  boolean hasCandidates() {
    return candidates < maxCandidates;
  }

  long inputs() {
    return inputs;
  }

  /** Charges for an input that has just been run: a large one and a violation count as several. */
  void takeInput(Candidate candidate) {
    long violations = trials.findings.count();
    inputs -=
        1
            + candidate.choices() / SLOTS_PER_INPUT
            + (violations - violationsBefore) * VIOLATION_COST;
    violationsBefore = violations;
  }

  /** A search that leaves some steps for running what it finds. */
  Search search(Candidate candidate) {
    return search(candidate, Long.MAX_VALUE);
  }

  Search search(Candidate candidate, long mostCandidates) {
    long steps = (lastStep - space.monitor().spent()) * 3 / 4;
    return space.search(candidate, Math.min(mostCandidates, maxCandidates - candidates), steps);
  }

  void take(Search search) {
    takeCandidates(search.candidates());
  }

  void takeCandidates(long count) {
    candidates += count;
  }

  long candidates() {
    return candidates;
  }
}
