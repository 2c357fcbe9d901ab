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
  private static final long FOR_GOOD = TimeUnit.DAYS.toNanos(1);
  private static final int MOST_SLEEPS = 100_000;
  private static final int MOST_PENDING = 64;

  private record Pending(long start, long nanos) {}

  private final Monitor monitor;
  private final List<Pending> pending = new ArrayList<>();
  private long slept;
  private int sleeps;
  private long longestCall;
  private long overlong = -1;
  private long total;

  Pauses(Monitor monitor) {
    this.monitor = monitor;
  }

  /** Whether the sleep has to be a real one. */
  synchronized boolean sleep(long nanos) {
    boolean real = monitor.company.exists() || monitor.chance.watchesTime();
    if (nanos > 0 && !monitor.isForeign()) {
      count(nanos, real);
    }
    if (real) {
      await(nanos);
    } else {
      total += Math.max(nanos, 0);
    }
    // A negative length is an error that the JDK has to report.
    return real || nanos < 0;
  }

  private void count(long nanos, boolean real) {
    monitor.unusual = true;
    slept += Math.min(nanos, FOR_GOOD);
    sleeps++;
    if (monitor.isCautious() && slept >= (real ? LONGEST_ON_LARGE_VALUES : TOO_LONG)) {
      throw monitor.stop();
    }
    if (slept >= FOR_GOOD || (slept >= TOO_LONG && sleeps >= MOST_SLEEPS)) {
      throw monitor.halt(Halt.Cause.ASLEEP);
    }
    if (real && slept >= TOO_LONG) {
      throw monitor.halt(Halt.Cause.SLOW);
    }
  }

  /** A call that ends after a long sleep has broken no rule, but no test could wait for it. */
  synchronized void endCall() {
    if (slept < TOO_LONG) {
      longestCall = Math.max(longestCall, slept);
    } else if (longestCall >= TOO_LONG / 4) {
      overlong = monitor.runs;
      throw monitor.stop();
    } else {
      throw monitor.halt(Halt.Cause.SLOW);
    }
  }

  /** Whether this run was stopped because the sleeps have grown with the inputs. */
  public boolean hasOutgrownTests() {
    return overlong == monitor.runs;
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
    slept = 0;
    sleeps = 0;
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
