package dev.korat.engine.worker;

import dev.korat.engine.model.Mailbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Runs the job in a mailbox, and leaves one result there for each target. */
public final class Worker {
  private static final long PARENT_POLL_MILLIS = 200;

  private Worker() {}

  /** Takes the mailbox's folder. */
  public static void main(String[] arguments) {
    ProcessHandle.current().parent().ifPresent(Worker::endWith);
    int status = 0;
    try {
      new JobRunner(new Mailbox(Path.of(arguments[0]))).run();
    } catch (IOException | InterruptedException | ExecutionException | RuntimeException e) {
      System.getLogger(Worker.class.getName()).log(System.Logger.Level.ERROR, "The job failed", e);
      status = 1;
    }
    System.out.flush();
    // The code under test may have left threads and shutdown hooks behind.
    Runtime.getRuntime().halt(status);
  }

  /** The JDK's own wait for a process that is not a child backs off to seconds. */
  private static void endWith(ProcessHandle parent) {
    Thread watch =
        new Thread(
            () -> {
              while (parent.isAlive()) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PARENT_POLL_MILLIS));
              }
              Runtime.getRuntime().halt(1);
            },
            "korat-parent-watch");
    watch.setDaemon(true);
    watch.start();
  }
}
