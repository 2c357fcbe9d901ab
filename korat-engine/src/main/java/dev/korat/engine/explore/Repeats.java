package dev.korat.engine.explore;

import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.model.Violation;
import dev.korat.engine.oracle.Oracle;
import dev.korat.engine.oracle.UntestableException;
import dev.korat.engine.oracle.Verdict;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Parts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Runs the inputs that are to become tests again, on new objects with other identity hashes and at
 * other times, to find those whose verdict does not depend on the input alone.
 */
final class Repeats {
  private static final int ROUNDS = 4;
  private static final int RUNS = 64;
  private static final int ROUNDS_WITH_CHANCE = 20;
  private static final int RUNS_WITH_CHANCE = 2_000;
  private static final long STEPS = 15_000_000;

  /** Longer runs are not repeated, as they would have to be retried each time. */
  private static final long MAX_STEPS_OF_CALL = 50_000;

  /** An input, and how it broke its contract if it did. */
  private static final class Entry {
    final Part input;
    final boolean cautious;
    final Verdict.@Nullable Fault fault;
    final Violation.@Nullable Counterexample example;
    boolean accepted;
    boolean rejected;

    Entry(
        Part input,
        boolean cautious,
        Verdict.@Nullable Fault fault,
        Violation.@Nullable Counterexample example) {
      this.input = input;
      this.cautious = cautious;
      this.fault = fault;
      this.example = example;
    }
  }

  private final Space space;
  private final Oracle oracle;
  private final Monitor monitor;
  private final List<Entry> due = new ArrayList<>();
  private final Map<Verdict.Fault, Violation.Counterexample> varying = new LinkedHashMap<>();

  Repeats(Space space, Oracle oracle) {
    this.space = space;
    this.oracle = oracle;
    this.monitor = space.monitor();
  }

  /** Takes the input of the run that has just passed. */
  void addPassing(Part input) {
    if (monitor.callSteps() <= MAX_STEPS_OF_CALL) {
      due.add(new Entry(input, monitor.cautious, null, null));
    }
  }

  void addFailing(Part input, Verdict.Fault fault, Violation.Counterexample example) {
    if (example.replay() != Violation.Replay.VARIES) {
      due.add(new Entry(input, monitor.cautious, fault, example));
    }
  }

  /**
   * Repeats the inputs that have been added since the last time.
   *
   * @param laterHours whether the clock may be moved on, which lasts
   * @return for each fault that some input shows only at times, that input
   */
  Map<Verdict.Fault, Violation.Counterexample> run(boolean laterHours) {
    boolean chance = monitor.chance.isUsed() || monitor.company.exists();
    int rounds =
        due.isEmpty()
            ? 0
            : Math.max(
                chance ? ROUNDS_WITH_CHANCE : ROUNDS,
                (chance ? RUNS_WITH_CHANCE : RUNS) / due.size());
    boolean cautious = monitor.cautious;
    long lastStep = monitor.spent() + STEPS;
    varying.clear();
    for (int round = 0; round < rounds && varying.isEmpty(); round++) {
      monitor.chance.scrambleHashes(true);
      Candidate candidate = space.candidate(Extent.of(0));
      for (int i = 0; i < due.size() && monitor.spent() < lastStep; i++) {
        repeat(due.get(i), candidate);
      }
      if (laterHours) {
        monitor.chance.skipTime();
      }
    }
    monitor.chance.scrambleHashes(false);
    monitor.cautious = cautious;
    due.clear();
    return varying;
  }

  private void repeat(Entry entry, Candidate candidate) {
    monitor.cautious = entry.cautious;
    Parts.adopt(candidate, entry.input);
    boolean valid = space.validity().holdsAfresh(candidate) && candidate.complete();
    entry.accepted |= valid;
    entry.rejected |= !valid;
    if (entry.rejected && (entry.accepted || monitor.chance.isUsed())) {
      throw UntestableException.validityVaries();
    }
    Verdict verdict = valid ? oracle.judgeAgain(candidate) : Verdict.Plain.INCONCLUSIVE;
    if (entry.fault != null && entry.example != null && verdict == Verdict.Plain.PASSED) {
      varying.putIfAbsent(entry.fault, entry.example.varying());
    } else if (entry.fault == null
        && verdict instanceof Verdict.Broken broken
        && !varying.containsKey(broken.fault())) {
      varying.put(broken.fault(), Findings.example(broken, candidate).varying());
    }
  }
}
