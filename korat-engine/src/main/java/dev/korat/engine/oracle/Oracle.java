package dev.korat.engine.oracle;

import dev.korat.engine.hook.Halt;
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

  /** To fill the stack is dear too. After so many, a call that passes its steps is one more. */
  private static final int MAX_OVERFLOWS = 3;

  private static final int MAX_CAUSES = 5;

  private final Subject subject;
  private final Monitor monitor;
  private final Messages messages;

  /** The phases in which a run has been shown not to end. That need not be shown twice. */
  private final Set<Monitor.Phase> endless = EnumSet.noneOf(Monitor.Phase.class);

  private long longestCall;
  private long secondLongestCall;
  private int vainRetries;
  private int overflows;
  private Verdict.@Nullable Fault overflow;

  private int inconclusive;

  /** Takes what puts the static state back after a run. */
  public Oracle(Subject subject, Monitor monitor, Messages messages, Runnable rollBack) {
    this.subject = subject;
    this.monitor = monitor;
    this.messages = messages;
    monitor.rollBackWith(rollBack);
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
    noteLength(monitor.callSteps());
    return Verdict.Plain.PASSED;
  }

  private Verdict judge(Candidate candidate, long steps) {
    boolean small = !monitor.cautious;
    Throwable thrown = run(candidate, steps);
    if (thrown != null && monitor.pauses.hasOutgrownTests()) {
      return Verdict.Plain.INCONCLUSIVE;
    }
    boolean open = isOutOfSteps() && small && !endless.contains(monitor.phase());
    if (open
        && overflow != null
        && overflows >= MAX_OVERFLOWS
        && monitor.phase() == Monitor.Phase.CALL) {
      return new Verdict.Broken(
          overflow,
          Violation.Replay.HANGS,
          () -> messages.stopped("does not terminate", candidate));
    }
    if (open && !monitor.company.hasOverrun()) {
      if (vainRetries >= MAX_VAIN_RETRIES) {
        return Verdict.Plain.INCONCLUSIVE;
      }
      thrown = retry(candidate);
    }
    if (thrown != null && isOutOfMemory(thrown)) {
      return outOfMemory(small);
    }
    if (monitor.isStopped()) {
      return stopped(candidate, small);
    }
    noteLength(monitor.callSteps());
    return thrown == null ? Verdict.Plain.PASSED : violation(thrown);
  }

  private Verdict violation(Throwable thrown) {
    if (Messages.isViolation(thrown)
        && thrown.getCause() instanceof UnsupportedClassVersionError tooNew) {
      throw tooNew; // A class file that cannot be read is no fault of the method.
    }
    Verdict.Broken broken = messages.verdictOf(thrown);
    if (broken == null) {
      throw Messages.isStale(thrown) && monitor.chance.isUsed()
          ? UntestableException.validityVaries()
          : new UntestableException("its contract could not be run: " + thrown);
    }
    if (thrown.getCause() instanceof StackOverflowError) {
      overflow = broken.fault();
      overflows++;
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
      monitor.deferRollBack();
      Thread.interrupted(); // A flag that the code has left set is not for the next input.
    }
  }

  /** The watchdog is told what to make of it if this takes too long. */
  private @Nullable Throwable retry(Candidate candidate) {
    monitor.excused = isMerelySlow();
    monitor.suspected = !monitor.excused;
    Throwable thrown = run(candidate, RETRY_STEPS);
    monitor.refuseIfHalted();
    monitor.excused = false;
    monitor.suspected = false;
    return thrown;
  }

  /** It may have struck another thread, and been passed on by a future. */
  private static boolean isOutOfMemory(Throwable thrown) {
    Throwable at = thrown;
    for (int depth = 0; at != null && depth < MAX_CAUSES; depth++) {
      if (at instanceof OutOfMemoryError) {
        return true;
      }
      boolean wraps = at.getClass().getModule().isNamed() || Messages.isViolation(at);
      at = wraps ? at.getCause() : null;
    }
    return false;
  }

  /** To fill the heap takes seconds, and the code may hold on to it. */
  private Verdict outOfMemory(boolean small) {
    if (small) {
      monitor.halt(Halt.Cause.MEMORY);
    }
    monitor.refuseIfHalted();
    inconclusive++;
    return Verdict.Plain.INCONCLUSIVE;
  }

  /** A run has thrown this violation, and the next run of the same input has passed. */
  Verdict varied(Throwable violation, Candidate candidate) {
    return messages.varying(violation, candidate);
  }

  private boolean isOutOfSteps() {
    return monitor.isStopped() && !monitor.hasExited();
  }

  private Verdict stopped(Candidate candidate, boolean small) {
    if (monitor.hasExited()) {
      return broken("exit", "tried to exit the JVM", Violation.Replay.UNSAFE, candidate);
    }
    if (!small || monitor.pauses.hasOutgrownTests()) {
      inconclusive++;
      return Verdict.Plain.INCONCLUSIVE;
    }
    boolean inCall = monitor.phase() == Monitor.Phase.CALL;
    if (inCall ? isMerelySlow() : isInLongQuantifier()) {
      vainRetries++;
      return Verdict.Plain.INCONCLUSIVE;
    }
    if (monitor.company.hasOverrun()) {
      // Other threads have no small budget that the next such input could be judged by.
      monitor.halt(Halt.Cause.ENDLESS);
      monitor.refuseIfHalted();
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
