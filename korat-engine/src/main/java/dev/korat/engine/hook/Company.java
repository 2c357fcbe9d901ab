package dev.korat.engine.hook;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The other threads that run a sandbox's code. The candidate and the coverage belong to the thread
 * that searches, so these only count steps, on a budget of their own.
 */
public final class Company {
  /** They get no second try, since a thread that is stopped may leave others waiting. */
  private static final long STEPS = 100_000_000;

  private static final long STEPS_ON_LARGE_VALUES = 2_000_000;

  /** Room for pools that are made once, and not for a thread that each call leaves behind. */
  private static final int MOST_LEFT =
      Math.max(128, 4 * Runtime.getRuntime().availableProcessors());

  private static final int MOST_AT_ONCE = 16 * MOST_LEFT;
  private static final long POLL_NANOS = 20_000;

  private final Monitor monitor;
  private final Set<Thread> visitors = ConcurrentHashMap.newKeySet();
  private final AtomicLong steps = new AtomicLong();
  private final AtomicLong spawns = new AtomicLong();
  private @Nullable ClassLoader sandbox;
  private volatile boolean exists;
  private volatile boolean strangers;
  private volatile boolean overrun;

  Company(Monitor monitor) {
    this.monitor = monitor;
  }

  /** Threads inherit their context loader, which tells those of this sandbox from all others. */
  public void recognizeBy(ClassLoader contextLoader) {
    sandbox = contextLoader;
  }

  /** Whether the code has ever handed work to another thread. */
  public boolean exists() {
    return exists;
  }

  void expectStrangers() {
    strangers = true;
  }

  /** Whether something that cannot be watched, such as a timer or a process, may end a wait. */
  public boolean hasStrangers() {
    return strangers || (exists && !ForkJoinPool.commonPool().isQuiescent());
  }

  void spawn() {
    exists = true;
    if (spawns.incrementAndGet() % MOST_LEFT == 0 && threads().size() > MOST_AT_ONCE) {
      throw monitor.halt(Halt.Cause.THREADS);
    }
  }

  /** Whether the calling thread may go on. */
  boolean step(int cost) {
    Thread thread = Thread.currentThread();
    if (!visitors.contains(thread)) {
      visitors.add(thread);
    }
    if (steps.addAndGet(cost) > (monitor.cautious ? STEPS_ON_LARGE_VALUES : STEPS)) {
      overrun = true;
    }
    return !overrun;
  }

  void stop() {
    overrun = true;
  }

  /** Whether one of the threads has been stopped in this run. */
  public boolean hasOverrun() {
    return overrun;
  }

  public long steps() {
    return steps.get();
  }

  /** Starts the count anew, and returns the last. */
  long takeSteps() {
    overrun = false;
    return steps.getAndSet(0);
  }

  /** The live ones. The common pool serves all sandboxes, so its threads are left out. */
  public List<Thread> threads() {
    visitors.removeIf(thread -> !thread.isAlive());
    ThreadGroup group = monitor.owner().getThreadGroup();
    Thread[] all = new Thread[group == null ? 0 : 2 * group.activeCount() + 8];
    int count = group == null ? 0 : group.enumerate(all);
    List<Thread> own = new ArrayList<>(visitors);
    Stream.of(all)
        .limit(count)
        .filter(thread -> sandbox != null && sandbox.equals(thread.getContextClassLoader()))
        .filter(thread -> !visitors.contains(thread))
        .forEach(own::add);
    own.removeIf(thread -> thread.equals(monitor.owner()) || isCommon(thread));
    return own;
  }

  private static boolean isCommon(Thread thread) {
    return thread instanceof ForkJoinWorkerThread worker
        && worker.getPool().equals(ForkJoinPool.commonPool());
  }

  /** Lets what a run has left working come to rest, so that it cannot touch the next input. */
  void settle(boolean cutOff) {
    boolean overranInRun = overrun;
    if (cutOff) {
      within(1_000, () -> ForkJoinPool.commonPool().isQuiescent());
    }
    boolean rests = within(5_000, () -> noneIs(Thread.State.RUNNABLE));
    if (!rests || (overrun && !overranInRun && !cutOff)) {
      throw monitor.halt(Halt.Cause.THREADS);
    }
    if (!within(1_000, () -> threads().size() <= MOST_LEFT)) {
      throw monitor.halt(Halt.Cause.THREADS);
    }
  }

  /** Gives work that is still due after the last run the time to show what it does. */
  public void linger() {
    if (exists) {
      within(20, () -> false);
      within(300, () -> !strangers && ForkJoinPool.commonPool().isQuiescent());
      within(1_000, () -> noneIs(Thread.State.RUNNABLE) && noneIs(Thread.State.TIMED_WAITING));
    }
  }

  private boolean noneIs(Thread.State state) {
    return threads().stream().noneMatch(thread -> thread.getState() == state);
  }

  private boolean within(long millis, BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      monitor.refuseIfHalted();
      if (System.nanoTime() - start > TimeUnit.MILLISECONDS.toNanos(millis)) {
        return false;
      }
      LockSupport.parkNanos(POLL_NANOS);
    }
    return true;
  }
}
