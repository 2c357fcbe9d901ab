package dev.korat.engine.explore;

import dev.korat.engine.hook.Halt;
import dev.korat.engine.hook.Heap;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Ending;
import dev.korat.engine.model.Mailbox;
import dev.korat.engine.model.TargetSpec;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Watches one sandbox from another thread, for what no count of steps can see: a run that waits, or
 * that spends its time in the JDK. It counts its own looks and the run's processor time, so a busy
 * machine or a suspended one raises no alarm.
 */
public final class Watchdog {
  /** How often {@link #look} is to be called. */
  public static final long PERIOD_MILLIS = 50;

  static final String PATIENCE_PROPERTY = "korat.patience";
  static final long PATIENCE_SECONDS = Math.max(1, Long.getLong(PATIENCE_PROPERTY, 10));

  private static final int LOOKS_PER_SECOND = (int) (1_000 / PERIOD_MILLIS);

  /** A run that is retried for its steps shows that it loops by taking this many. */
  private static final long STEPS_OF_A_LOOP = 300_000;

  private static final Pattern OURS =
      Pattern.compile(
          "dev\\.korat\\.engine\\..*|(org\\.objectweb|com\\.microsoft\\.z3|tools\\.aqua)\\..*");

  private final Sandbox sandbox;
  private final TargetSpec target;
  private final Monitor monitor;
  private volatile boolean entered;
  private volatile boolean left;

  private long run;
  private long steps;
  private int looksAtRun;
  private int looksWaiting;
  private int looksStuck;
  private int looksHalted;
  private long cpuAtStart;
  private @Nullable Thrashing thrashing;

  public Watchdog(Sandbox sandbox, TargetSpec target) {
    this.sandbox = sandbox;
    this.target = target;
    this.monitor = sandbox.monitor();
  }

  /** The calling thread is the one that will search. */
  public void enter() {
    Thread.currentThread().setContextClassLoader(sandbox);
    admit(sandbox, target);
    entered = true;
  }

  /** Lets the calling thread run the code of a sandbox, with the rights of a target. */
  public static void admit(Sandbox sandbox, TargetSpec target) {
    Monitor monitor = sandbox.monitor();
    monitor.company.recognizeBy(sandbox);
    monitor.adopt();
    monitor.gate.consult(sandbox::mayDoHarm, Watchdog::leaveSharedJvm);
    if (target.sideEffects()) {
      monitor.gate.allowSideEffects();
    }
  }

  /** The thread that searches has thrown this, and no longer touches the search. */
  public void leave(@Nullable Throwable thrown) {
    if (thrown instanceof OutOfMemoryError) {
      monitor.halt(Halt.Cause.MEMORY);
    }
    left = true;
  }

  public Monitor monitor() {
    return monitor;
  }

  public boolean isHalted() {
    return monitor.halted() != null;
  }

  /**
   * Looks once, and says whether the sandbox is halted and at rest. A thread that does not come
   * back from the code under test is given up: it can take no further step.
   */
  public boolean look() {
    if (isHalted()) {
      if (looksHalted++ == 0 && !left) {
        monitor.owner().interrupt();
      }
      // While memory runs out, seconds pass between two looks.
      return left || looksHalted > (isHaltedBy(Halt.Cause.MEMORY) ? 1 : LOOKS_PER_SECOND / 2);
    }
    Halt.Cause cause = entered && !left ? diagnose() : null;
    if (cause != null) {
      monitor.halt(cause);
    }
    return false;
  }

  /** What the halt means, and on which input it came. */
  public Ending ending() {
    return new Halted(sandbox, target).ending();
  }

  /** Whether another search would end in the same way, whatever the machine is doing. */
  public boolean isRepeatable() {
    return (!monitor.gate.hasReadFiles() || isHaltedBy(Halt.Cause.FILE_DEPENDENT))
        && Stream.of(Halt.Cause.BUSY, Halt.Cause.WAITING, Halt.Cause.MEMORY, Halt.Cause.THREADS)
            .noneMatch(this::isHaltedBy);
  }

  private boolean isHaltedBy(Halt.Cause cause) {
    Halt halt = monitor.halted();
    return halt != null && halt.cause() == cause;
  }

  /** Ends the threads that the code has left behind, as far as they let it. */
  public void dismiss() {
    if (monitor.company.exists()) {
      monitor.halt(Halt.Cause.THREADS);
      monitor.company.threads().forEach(Thread::interrupt);
    }
  }

  private Halt.@Nullable Cause diagnose() {
    Heap heap = monitor.heap;
    // A search that resumes its predicate goes from candidate to candidate within one run.
    long now = monitor.runs + (heap == null ? 0 : heap.position());
    if (now != run) {
      run = now;
      looksAtRun = 0;
      looksWaiting = 0;
      looksStuck = 0;
    }
    // Most runs are long over by now, and the management classes need never be loaded.
    return ++looksAtRun < 3 ? null : diagnoseLongRun(monitor.owner());
  }

  private Halt.@Nullable Cause diagnoseLongRun(Thread owner) {
    long stepsNow = monitor.steps + monitor.company.steps();
    boolean stepping = stepsNow != steps;
    steps = stepsNow;
    looksStuck = !stepping && isStuck(owner) ? looksStuck + 1 : 0;
    looksWaiting += owner.getState() == Thread.State.RUNNABLE ? 0 : 1;
    if (looksAtRun == 3) {
      cpuAtStart = cpuTime(owner);
      thrashing = new Thrashing();
    }
    long seconds = monitor.cautious ? Math.max(1, PATIENCE_SECONDS / 5) : PATIENCE_SECONDS;
    Halt.Cause cause = null;
    if (thrashing != null && thrashing.isEvident()) {
      cause = blameMemory();
    } else if (looksStuck >= LOOKS_PER_SECOND) {
      cause = monitor.company.hasOverrun() ? Halt.Cause.ENDLESS : Halt.Cause.BLOCKED;
    } else if (looksWaiting >= seconds * LOOKS_PER_SECOND) {
      cause = Halt.Cause.WAITING;
    } else if (cpuTime(owner) - cpuAtStart > TimeUnit.SECONDS.toNanos(seconds)) {
      boolean loops = stepping && monitor.suspected && monitor.spentInPhase() > STEPS_OF_A_LOOP;
      cause = loops ? Halt.Cause.ENDLESS : Halt.Cause.BUSY;
    } else if (looksAtRun >= 6 * seconds * LOOKS_PER_SECOND) {
      // A thread that waits in native code looks as if it ran.
      cause = Halt.Cause.WAITING;
    }
    return cause != null && runsUserCode(owner) ? cause : null;
  }

  private static Halt.Cause blameMemory() {
    leaveSharedJvm();
    return Halt.Cause.MEMORY;
  }

  /** Each target that was under way then runs again alone. */
  private static void leaveSharedJvm() {
    if (Boolean.getBoolean(Mailbox.SHARED_JVM)) {
      Runtime.getRuntime().halt(Mailbox.RUN_ALONE);
    }
  }

  /** Every thread of the sandbox waits with no time limit, and for nothing outside it. */
  private boolean isStuck(Thread owner) {
    if (!waitsForGood(owner) || monitor.company.hasStrangers()) {
      return false;
    }
    List<Thread> all = new ArrayList<>(monitor.company.threads());
    all.add(owner);
    List<Long> ids = all.stream().map(Thread::threadId).toList();
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    for (Thread thread : all) {
      ThreadInfo info = threads.getThreadInfo(thread.threadId());
      if (!waitsForGood(thread) || info == null) {
        return false;
      }
      if (info.getLockOwnerId() >= 0 && !ids.contains(info.getLockOwnerId())) {
        return false;
      }
    }
    return true;
  }

  private static boolean waitsForGood(Thread thread) {
    Thread.State state = thread.getState();
    return state == Thread.State.WAITING || state == Thread.State.BLOCKED;
  }

  private static long cpuTime(Thread thread) {
    return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.threadId());
  }

  /** The engine may take its time over an analysis, or wait for its other threads. */
  private static boolean runsUserCode(Thread thread) {
    return Stream.of(thread.getStackTrace())
        .filter(frame -> frame.getModuleName() == null)
        .map(StackTraceElement::getClassName)
        .anyMatch(name -> !OURS.matcher(name).matches());
  }
}
