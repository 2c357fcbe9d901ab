package dev.korat.engine.hook;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * The sleeps and timed waits of the code. A sleep that nothing can notice, since the code has
 * neither read the clock nor used another thread, is skipped. Any other pause that runs its full
 * length is charged as steps, so the budgets bound the time of a search without measuring it.
 */
public final class Pauses {
  private static final long NANOS_PER_STEP = 10;
  private static final long TOO_LONG = TimeUnit.MINUTES.toNanos(1);
  private static final long LONGEST_ON_LARGE_VALUES = TimeUnit.MILLISECONDS.toNanos(200);
  private static final int MOST_PENDING = 64;

  private record Pending(long start, long nanos) {}

  private final Monitor monitor;
  private final List<Pending> pending = new ArrayList<>();
  private long run;
  private long sleptInRun;
  private long total;

  Pauses(Monitor monitor) {
    this.monitor = monitor;
  }

  /** Whether the sleep has to be a real one. */
  synchronized boolean sleep(long nanos) {
    boolean real = monitor.company.exists() || monitor.chance.watchesTime();
    if (nanos > 0 && !monitor.isForeign()) {
      sleptInRun = (run == monitor.runs ? sleptInRun : 0) + Math.min(nanos, TOO_LONG);
      run = monitor.runs;
      if (monitor.isCautious() && sleptInRun >= (real ? LONGEST_ON_LARGE_VALUES : TOO_LONG)) {
        throw monitor.stop();
      }
      if (sleptInRun >= TOO_LONG) {
        throw monitor.halt(Halt.Cause.ASLEEP);
      }
    }
    if (real) {
      await(nanos);
    } else {
      total += Math.max(nanos, 0);
    }
    // A negative length is an error that the JDK has to report.
    return real || nanos < 0;
  }

  /** Notes a pause that is about to begin, and may end early. */
  synchronized void await(long nanos) {
    if (nanos > 0) {
      chargeElapsed();
      if (pending.size() == MOST_PENDING) {
        pending.remove(0);
      }
      pending.add(new Pending(System.nanoTime(), nanos));
      monitor.unusual = true;
    }
  }

  /** What has not run its length when a run ends has not held it up. */
  synchronized void endRun() {
    chargeElapsed();
    pending.clear();
  }

  private void chargeElapsed() {
    long now = System.nanoTime();
    for (int i = pending.size() - 1; i >= 0; i--) {
      if (now - pending.get(i).start() >= pending.get(i).nanos()) {
        long nanos = pending.remove(i).nanos();
        total += nanos;
        monitor.charge(nanos / NANOS_PER_STEP);
      }
    }
  }

  /** How long all runs so far would have paused in a test, in nanoseconds. */
  public long total() {
    return total;
  }
}
