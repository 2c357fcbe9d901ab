package dev.korat.engine.worker;

import dev.korat.engine.explore.Watchdog;
import dev.korat.engine.hook.Halt;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A search on a thread of its own, which can be left behind if the code under test keeps it. */
final class Watched<T> {
  /** Given back when memory has run out, so that there is room to say so. */
  private static final AtomicReference<byte @Nullable []> RESERVE =
      new AtomicReference<>(new byte[4 << 20]);

  private final CountDownLatch done = new CountDownLatch(1);
  private final Watchdog watchdog;
  private @Nullable T result;
  private @Nullable Throwable thrown;

  Watched(Watchdog watchdog, Callable<T> search) {
    this.watchdog = watchdog;
    Threads.start(() -> run(search));
  }

  private void run(Callable<T> search) {
    try {
      watchdog.enter();
      Output.chargeTo(watchdog.monitor());
      result = search.call();
    } catch (Throwable e) {
      thrown = e;
      if (e instanceof OutOfMemoryError
          || (e instanceof Halt h && h.cause() == Halt.Cause.MEMORY)) {
        RESERVE.set(null);
      }
    } finally {
      watchdog.leave(thrown);
      done.countDown();
    }
  }

  /**
   * Waits for the search, and throws what it threw.
   *
   * @param calledOff is asked now and then whether the result is still wanted
   * @return null if the sandbox was halted, or the search called off
   */
  @Nullable T await(BooleanSupplier calledOff) throws InterruptedException {
    while (!isOver(calledOff)) {
      // Each turn is one look.
    }
    if (watchdog.isHalted() || done.getCount() > 0) {
      return null;
    }
    if (thrown instanceof Error error) {
      throw error;
    }
    if (thrown != null) {
      throw thrown instanceof RuntimeException e ? e : new IllegalStateException(thrown);
    }
    return result;
  }

  private boolean isOver(BooleanSupplier calledOff) throws InterruptedException {
    try {
      return done.await(Watchdog.PERIOD_MILLIS, TimeUnit.MILLISECONDS)
          || watchdog.look()
          || calledOff.getAsBoolean();
    } catch (OutOfMemoryError takenByTheSearch) {
      return false;
    }
  }
}
