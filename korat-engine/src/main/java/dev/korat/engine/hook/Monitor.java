package dev.korat.engine.hook;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The state behind one sandbox's hooks. The fields are public because the hooks are loaded by the
 * sandbox, and so are in another runtime package.
 */
public final class Monitor {
  /** A static initialiser runs once and cannot be tried again, so it gets a budget of its own. */
  private static final long INITIALIZER_STEPS = 2_000_000_000L;

  /** What it costs to hand work to other threads, once in each phase. */
  private static final long SPAWN_STEPS = 1 << 15;

  /** Where the check of one input has got to. */
  public enum Phase {
    BEFORE,
    CALL,
    AFTER
  }

  public final Coverage coverage = new Coverage();
  public final Suspension suspension = new Suspension();
  public final Gate gate = new Gate(this);
  public final Company company = new Company(this);
  public final Pauses pauses = new Pauses(this);
  public final Chance chance = new Chance(this);

  /** Which of the module's methods have run, by a hash of their names. */
  public final boolean[] entered = new boolean[1 << Character.SIZE];

  /** JaCoCo's probes, for each class that has them and has run. */
  public final Map<String, boolean[]> probes = new ConcurrentHashMap<>();

  /** What the last call under test to throw has thrown. */
  public @Nullable Throwable thrown;

  /** What the last call under test to have a result has returned. */
  public @Nullable Object result;

  public @Nullable Heap heap;

  /** What keeps the terms of this run, in a sandbox whose code is shadowed. */
  public @Nullable Object tracker;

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

  /** Other threads use the hooks, or the sandbox is halted. Until then no hook looks for either. */
  public boolean shared;

  /** The run is on a budget that only an endless one should need. */
  public boolean suspected;

  /** The run is on a larger budget, but the runs before it have been getting slower. */
  public boolean excused;

  /** How many characters the code has printed, if anyone counts them. */
  public long printed;

  /** The end of the phase has more to do than count steps. */
  boolean unusual;

  private final Stop stop = new Stop();
  private final BitSet cases = new BitSet();
  private final Deque<Long> suspended = new ArrayDeque<>();
  private Phase phase = Phase.BEFORE;
  private long budget = INITIALIZER_STEPS;
  private long spentEarlier;
  private long callSteps;
  private Runnable rollBack = () -> {};
  private @Nullable Runnable deferred;
  private boolean exited;
  private boolean spawned;
  private boolean inputShared;
  private final AtomicLong surcharge = new AtomicLong();
  private Thread owner = Thread.currentThread();
  private final Halt halt = new Halt();
  private volatile boolean halted;

  /** Starts a run of instrumented code. Each of its phases may take this many steps. */
  public void begin(long stepBudget) {
    if (unusual) {
      endUnusualPhase();
    }
    runs++;
    spentEarlier += spentInPhase();
    budget = stepBudget;
    steps = stepBudget;
    phase = Phase.BEFORE;
    recording = false;
    contractIterations = 0;
    differed = false;
    exited = false;
  }

  private void endUnusualPhase() {
    refuseIfHalted();
    pauses.endRun();
    spentEarlier += surcharge.getAndSet(0);
    if (spawned) {
      spentEarlier += workInPhase() - spentInPhase();
      spawned = false;
      inputShared = false;
    }
    company.takeSteps();
    unusual = shared;
  }

  /** How threads split their work varies, so only the rough sum may count. */
  private long workInPhase() {
    return spawned
        ? Long.highestOneBit(Math.max(spentInPhase() + company.steps(), SPAWN_STEPS))
        : spentInPhase();
  }

  /** Takes what puts the static state back. */
  public void rollBackWith(Runnable work) {
    rollBack = work;
  }

  /** Has the static state put back before the next input is looked at. */
  public void deferRollBack() {
    deferred = rollBack;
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
    if (shared && heap != null) {
      // A thread from an earlier run may be handed the input through any queue.
      heap.share();
    }
  }

  public void returned() {
    callSteps = workInPhase();
    if (unusual) {
      endUnusualCall();
    }
    enter(Phase.AFTER);
  }

  private void enter(Phase next) {
    if (isStopped()) {
      throw stop;
    }
    begin(budget);
    phase = next;
    recording = next == Phase.CALL;
  }

  /** The slow way of {@link Hooks#step}, for a shared monitor or one that has no steps left. */
  public void step(int cost) {
    if (isForeign()) {
      if (halted || !company.step(cost)) {
        throw stop;
      }
    } else if (!shared || halted || company.hasOverrun() || (steps -= cost) < 0) {
      throw isInitializing() ? halt(Halt.Cause.ENDLESS) : stop();
    }
  }

  /** Whether the calling thread is one that the code under test has brought in. */
  @SuppressWarnings("ReferenceEquality") // A thread of the user's may have its own equals.
  public boolean isForeign() {
    return shared && Thread.currentThread() != owner;
  }

  /** The thread that searches. */
  public Thread owner() {
    return owner;
  }

  /** Makes the calling thread the one that searches. */
  public void adopt() {
    owner = Thread.currentThread();
  }

  /** Comes before work is handed to another thread, whose reads and writes will not be seen. */
  void spawn() {
    if (!shared) {
      adopt();
    }
    shared = true;
    unusual = true;
    company.spawn();
    if (!isForeign()) {
      inputShared = inputShared || (heap != null && !isInitializing() && heap.share());
      spawned = true;
      // Which branches this thread takes now depends on the others.
      recording = false;
    }
  }

  private void endUnusualCall() {
    if (company.exists() && !halted) {
      company.settle(steps < 0 || company.hasOverrun());
    }
    if (!isStopped()) {
      pauses.endCall();
    }
  }

  /** Adds to what the search has spent, and not to what this run has. Any thread may. */
  public void charge(long cost) {
    surcharge.addAndGet(cost);
    unusual = true;
  }

  public void enterInitializer() {
    if (!isForeign()) {
      suspended.push(steps);
      steps = INITIALIZER_STEPS;
    }
  }

  public void leaveInitializer() {
    if (!isForeign()) {
      steps = suspended.pop();
    }
  }

  public boolean isInitializing() {
    return !suspended.isEmpty();
  }

  /** An initialiser does not depend on the input, and cannot be stopped without harm. */
  public boolean isCautious() {
    return cautious && !isInitializing();
  }

  /** Ends the run for good: if the code catches the error, its next step throws it again. */
  public Stop stop() {
    if (isForeign()) {
      company.stop();
    } else if (steps >= 0) {
      budget -= steps + 1;
      steps = -1;
    }
    return stop;
  }

  /** Stops the run before it exits the JVM. Only the call itself can be tried again after that. */
  Stop exit() {
    if (steps >= 0 && (phase == Phase.BEFORE || isInitializing() || isForeign())) {
      return halt(Halt.Cause.EXIT);
    }
    exited |= steps >= 0;
    return stop();
  }

  /**
   * Ends this run and refuses all later ones. Any thread may, and the first cause stands. It
   * allocates nothing.
   */
  public Stop halt(Halt.Cause cause) {
    synchronized (halt) {
      if (!halted) {
        halt.set(cause, phase, isInitializing());
        halted = true;
      }
    }
    shared = true;
    unusual = true;
    return stop;
  }

  /** Why the sandbox has been halted; null if it has not. */
  public @Nullable Halt halted() {
    return halted ? halt : null;
  }

  public void refuseIfHalted() {
    if (halted) {
      throw halt;
    }
  }

  /**
   * Whether the run was cut off.
   *
   * @throws Halt if no other run may follow
   */
  public boolean isStopped() {
    return shared ? isStoppedInCompany() : steps < 0;
  }

  private boolean isStoppedInCompany() {
    refuseIfHalted();
    return steps < 0 || company.hasOverrun();
  }

  public boolean hasExited() {
    return exited;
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
    return spentEarlier + workInPhase();
  }
}
