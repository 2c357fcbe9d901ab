package dev.korat.engine.worker;

import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** The threads on which the user's code runs. */
final class Threads {
  /** Deep enough that the step budget ends a recursion first, however much of it is compiled. */
  private static final long STACK_BYTES = 32L << 20;

  private Threads() {}

  private static Thread create(Runnable task) {
    Thread thread = new Thread(null, task, "korat", STACK_BYTES);
    // With a sandbox's loader it would be taken for a thread of the code under test.
    thread.setContextClassLoader(Threads.class.getClassLoader());
    return thread;
  }

  /** Starts a thread that nothing waits for. */
  static void start(Runnable task) {
    create(task).start();
  }

  static void runAll(int threads, List<Runnable> work)
      throws InterruptedException, ExecutionException {
    ExecutorService pool = Executors.newFixedThreadPool(threads, Threads::create);
    try {
      List<Future<?>> tasks = work.stream().<Future<?>>map(pool::submit).toList();
      for (Future<?> task : tasks) {
        task.get();
      }
    } finally {
      pool.shutdownNow();
    }
  }
}
