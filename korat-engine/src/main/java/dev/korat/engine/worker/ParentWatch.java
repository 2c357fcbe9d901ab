package dev.korat.engine.worker;

import dev.korat.engine.model.Mailbox;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Ends the worker when the build that started it has ended, however that came about. */
final class ParentWatch {
  private static final long POLL_MILLIS = 200;

  private ParentWatch() {}

  /** A worker that is started by hand belongs to no build. */
  static void watch() {
    String build = System.getenv(Mailbox.BUILD_PID);
    if (build != null) {
      Thread watch = new Thread(() -> endWith(Long.parseLong(build)), "korat-parent-watch");
      watch.setDaemon(true);
      watch.start();
    }
  }

  /** The JDK's own wait for a process that is not a child backs off to seconds. */
  private static void endWith(long build) {
    while (descendsFrom(build)) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
    }
    try {
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  /** A killed process counts as alive until it is reaped, but loses its children at once. */
  private static boolean descendsFrom(long build) {
    try {
      Optional<ProcessHandle> ancestor = ProcessHandle.current().parent();
      while (ancestor.isPresent() && ancestor.get().pid() != build) {
        ancestor = ancestor.get().parent();
      }
      return ancestor.isPresent();
    } catch (OutOfMemoryError askAgainLater) {
      return true;
    }
  }
}
