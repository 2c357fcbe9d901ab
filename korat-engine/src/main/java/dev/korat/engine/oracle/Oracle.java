package dev.korat.engine.oracle;

import dev.korat.engine.hook.Monitor;
import dev.korat.engine.hook.Subject;
import dev.korat.engine.model.Violation;
import dev.korat.engine.search.Candidate;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Judges inputs by running the target's check on the candidate itself.
 *
 * <p>A run that passes its steps on a small input is repeated with a thousand times more. Only if
 * it passes those too, and nothing shows that the method is merely slow, does it not terminate.
 */
public final class Oracle {
  static final long STEPS = 100_000;
  private static final long RETRY_STEPS = 1_000 * STEPS;

  /** Retries that settle nothing are dear, so they stop after this many. */
  private static final int MAX_VAIN_RETRIES = 2;

  /** After so many runs on large values have been in vain, the others get fewer steps. */
  private static final int MAX_PATIENT_RUNS = 50;

  private final Subject subject;
  private final Monitor monitor;
  private final Messages messages;
  private final Runnable rollBack;

  /** The phases in which a run has been shown not to end. That need not be shown twice. */
  private final Set<Monitor.Phase> endless = EnumSet.noneOf(Monitor.Phase.class);

  private long longestCall;
  private long secondLongestCall;
  private int vainRetries;

  private int inconclusive;

  /** Takes what puts the static state back after a run. */
  public Oracle(Subject subject, Monitor monitor, Messages messages, Runnable rollBack) {
    this.subject = subject;
    this.monitor = monitor;
    this.messages = messages;
    this.rollBack = rollBack;
  }

  /** Gives the target up if any of its code has tried to harm the machine. */
  public static void refuseHarm(Monitor monitor) {
    if (monitor.harm() != null) {
      throw new UntestableException(
          "it was stopped when it tried to "
              + monitor.harm()
              + ", which generated inputs must not cause. Exclude the target");
    }
  }

  /** Runs a valid, complete candidate. */
  public Verdict judge(Candidate candidate) {
    return judge(
        candidate, !monitor.cautious || inconclusive < MAX_PATIENT_RUNS ? STEPS : STEPS / 5);
  }

  /** Runs a candidate with the steps that any earlier run had, so that its verdict repeats. */
  public Verdict judgeAgain(Candidate candidate) {
    return judge(candidate, STEPS);
  }

  /**
   * Takes note of a run that has just passed without this oracle, as later verdicts depend on it.
   */
  Verdict passedElsewhere() {
    refuseHarm(monitor);
    noteLength(monitor.callSteps());
    return Verdict.Plain.PASSED;
  }

  private Verdict judge(Candidate candidate, long steps) {
    boolean small = !monitor.cautious;
    Throwable thrown = run(candidate, steps);
    refuseHarm(monitor);
    if (isOutOfSteps() && small && !endless.contains(monitor.phase())) {
      if (vainRetries >= MAX_VAIN_RETRIES) {
        return Verdict.Plain.INCONCLUSIVE;
      }
      thrown = run(candidate, RETRY_STEPS);
    }
    if (monitor.isStopped() || thrown instanceof OutOfMemoryError) {
      return stopped(candidate, small, thrown instanceof OutOfMemoryError);
    }
    noteLength(monitor.callSteps());
    if (thrown == null) {
      return Verdict.Plain.PASSED;
    }
    Verdict.Broken broken = messages.verdictOf(thrown);
    if (broken == null) {
      throw new UntestableException("its contract could not be run: " + thrown);
    }
    return broken;
  }

  private @Nullable Throwable run(Candidate candidate, long steps) {
    candidate.complete();
    monitor.cases().clear();
    monitor.coverage.startRun();
    try {
      subject.check(candidate.begin(steps));
      return null;
    } catch (Throwable e) {
      return e;
    } finally {
      monitor.recording = false;
      monitor.defer(rollBack);
    }
  }

  private boolean isOutOfSteps() {
    return monitor.isStopped() && !monitor.hasExited();
  }

  private Verdict stopped(Candidate candidate, boolean small, boolean outOfMemory) {
    refuseHarm(monitor);
    if (monitor.hasExited()) {
      return broken("exit", "tried to exit the JVM", Violation.Replay.UNSAFE, candidate);
    }
    if (!small) {
      inconclusive++;
      return Verdict.Plain.INCONCLUSIVE;
    }
    if (outOfMemory) {
      return broken("memory", "ran out of memory", Violation.Replay.UNSAFE, candidate);
    }
    boolean inCall = monitor.phase() == Monitor.Phase.CALL;
    if (inCall ? isMerelySlow() : isInLongQuantifier()) {
      vainRetries++;
      return Verdict.Plain.INCONCLUSIVE;
    }
    endless.add(monitor.phase());
    return inCall
        ? broken("termination", "does not terminate", Violation.Replay.HANGS, candidate)
        : broken(
            "undefined",
            "left a state on which its contract does not terminate",
            Violation.Replay.HANGS,
            candidate);
  }

  private void noteLength(long steps) {
    if (steps > longestCall) {
      secondLongestCall = longestCall;
      longestCall = steps;
    }
  }

  /** The cost has been climbing from input to input, as an exponential method's does. */
  private boolean isMerelySlow() {
    return longestCall > STEPS / 10
        && longestCall > secondLongestCall * 1.25
        && secondLongestCall > 0;
  }

  private boolean isInLongQuantifier() {
    return monitor.contractIterations * 1_000 > monitor.spentInPhase();
  }

  private Verdict broken(String kind, String what, Violation.Replay replay, Candidate candidate) {
    return new Verdict.Broken(
        new Verdict.Fault(kind, "", ""), replay, () -> messages.stopped(what, candidate));
  }
}
