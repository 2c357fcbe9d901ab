package dev.korat.engine.hook;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The state behind one sandbox's hooks. The fields are public because the hooks are loaded by the
 * sandbox, and so are in another runtime package.
 */
public final class Monitor {
  /** A static initialiser runs once and cannot be tried again, so it gets a budget of its own. */
  private static final long INITIALIZER_STEPS = 2_000_000_000L;

  /** Where the check of one input has got to. */
  public enum Phase {
    BEFORE,
    CALL,
    AFTER
  }

  public final Coverage coverage = new Coverage();
  public @Nullable Heap heap;

  /** Steps left. Once it is negative, every further step throws. */
  public long steps = INITIALIZER_STEPS;

  /** The loop iterations of the contract's own code in this phase. */
  public long contractIterations;

  public boolean recording;
  public int lastHash;

  private final Stop stop = new Stop();
  private final BitSet cases = new BitSet();
  private final Deque<Long> suspended = new ArrayDeque<>();
  private Phase phase = Phase.BEFORE;
  private long budget = INITIALIZER_STEPS;
  private long spentEarlier;
  private long callSteps;
  private @Nullable String forbidden;

  /** Starts a run of instrumented code. Each of its phases may take this many steps. */
  public void begin(long stepBudget) {
    spentEarlier = spent();
    budget = stepBudget;
    steps = stepBudget;
    phase = Phase.BEFORE;
    recording = false;
    contractIterations = 0;
    forbidden = null;
  }

  public void calling() {
    enter(Phase.CALL);
  }

  public void returned() {
    callSteps = spentInPhase();
    enter(Phase.AFTER);
  }

  private void enter(Phase next) {
    if (steps < 0) {
      throw stop;
    }
    begin(budget);
    phase = next;
    recording = next == Phase.CALL;
  }

  public void enterInitializer() {
    suspended.push(steps);
    steps = INITIALIZER_STEPS;
  }

  public void leaveInitializer() {
    steps = suspended.pop();
  }

  /** Ends the run for good: if the code catches the error, its next step throws it again. */
  public Stop stop() {
    if (steps >= 0) {
      budget -= steps + 1;
      steps = -1;
    }
    return stop;
  }

  public Stop forbid(String action) {
    if (steps >= 0) {
      forbidden = action;
    }
    return stop();
  }

  public boolean isStopped() {
    return steps < 0;
  }

  /** What the code was about to do when it was stopped, if it did not just run out of steps. */
  public @Nullable String forbidden() {
    return forbidden;
  }

  public Phase phase() {
    return phase;
  }

  /** The spec cases whose preconditions held; the caller clears them. */
  public BitSet cases() {
    return cases;
  }

  public long callSteps() {
    return callSteps;
  }

  public long spentInPhase() {
    return Math.max(0, budget - Math.max(steps, 0));
  }

  /** All the steps that this sandbox has taken. */
  public long spent() {
    return spentEarlier + spentInPhase();
  }
}
