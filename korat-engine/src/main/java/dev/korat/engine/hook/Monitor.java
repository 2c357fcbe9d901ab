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
  public final Suspension suspension = new Suspension();

  /** Which of the module's methods have run, by a hash of their names. */
  public final boolean[] entered = new boolean[1 << Character.SIZE];

  public @Nullable Heap heap;

  /** How many runs have begun. */
  public long runs;

  /** What the quick copy of a contract asks about the state before the call. */
  public @Nullable Past past;

  /** Steps left. Once it is negative, every further step throws. */
  public long steps = INITIALIZER_STEPS;

  /** The loop iterations of the contract's own code in this phase. */
  public long contractIterations;

  /** The call under test is running. */
  public boolean recording;

  /** The heap wants to hear of each read of a field, and not just of the first. */
  public boolean observing;

  /** The input has large values, so what a JDK call would spend on one must not be risked. */
  public boolean cautious;

  /** Whether an equality test has failed in this run, and the numbers in the last that did. */
  public boolean differed;

  public long left;
  public long right;
  public int lastHash;

  private final Stop stop = new Stop();
  private final BitSet cases = new BitSet();
  private final Deque<Long> suspended = new ArrayDeque<>();
  private Phase phase = Phase.BEFORE;
  private long budget = INITIALIZER_STEPS;
  private long spentEarlier;
  private long callSteps;
  private @Nullable Runnable deferred;
  private boolean exited;
  private @Nullable String harm;

  /** Starts a run of instrumented code. Each of its phases may take this many steps. */
  public void begin(long stepBudget) {
    runs++;
    spentEarlier = spent();
    budget = stepBudget;
    steps = stepBudget;
    phase = Phase.BEFORE;
    recording = false;
    contractIterations = 0;
    differed = false;
    exited = false;
  }

  /** Leaves work that must be done before the next input is looked at. */
  public void defer(Runnable work) {
    deferred = work;
  }

  public void cleanUp() {
    Runnable work = deferred;
    if (work != null) {
      deferred = null;
      heap = null;
      begin(INITIALIZER_STEPS);
      work.run();
    }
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

  /** Stops the run before it exits the JVM. */
  public Stop exit() {
    exited |= steps >= 0;
    return stop();
  }

  /** Stops the run before it harms the machine, and marks the sandbox for good. */
  public Stop forbid(String action) {
    harm = harm == null ? action : harm;
    return stop();
  }

  public boolean isStopped() {
    return steps < 0;
  }

  public boolean hasExited() {
    return exited;
  }

  /** The first harmful thing that any run was about to do. */
  public @Nullable String harm() {
    return harm;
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
