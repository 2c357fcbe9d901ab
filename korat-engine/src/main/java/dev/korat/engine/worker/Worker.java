package dev.korat.engine.worker;

import dev.korat.engine.finitization.UnbuildableException;
import dev.korat.engine.hook.Halt;
import dev.korat.engine.model.Check;
import dev.korat.engine.model.Enumeration;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.Mailbox;
import dev.korat.engine.model.Skeleton;
import dev.korat.engine.oracle.UntestableException;
import dev.korat.engine.spec.FinitizationException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;

/** Serves the request in a mailbox, and leaves the results there. */
public final class Worker {
  private Worker() {}

  /** Takes the mailbox's folder. */
  public static void main(String[] arguments) {
    ParentWatch.watch();
    PrintStream log = System.err;
    Output.cap();
    Connections.guard();
    int status = 0;
    try {
      Mailbox mailbox = new Mailbox(Path.of(arguments[0]));
      Threads.runAll(1, List.of(() -> serve(mailbox)));
    } catch (InterruptedException | ExecutionException | RuntimeException e) {
      e.printStackTrace(log);
      status = 1;
    }
    // The code under test may have left threads and shutdown hooks behind.
    Runtime.getRuntime().halt(status);
  }

  /** Answers the request, or leaves the mistake that the user has to mend. */
  private static void serve(Mailbox mailbox) {
    try {
      try {
        answer(mailbox, mailbox.request());
      } catch (ExecutionException | RuntimeException | LinkageError e) {
        mailbox.putMistake(
            mistakeIn(e instanceof ExecutionException ? Objects.requireNonNull(e.getCause()) : e));
      }
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void answer(Mailbox mailbox, Object request)
      throws IOException, InterruptedException, ExecutionException {
    if (request instanceof Job job) {
      try (Loaded code = new Loaded(job.module(), false)) {
        new JobRunner(mailbox, code).run(job);
      }
    } else if (request instanceof Check check) {
      try (Loaded code = new Loaded(check.module())) {
        mailbox.putAnswer(CheckRunner.run(check, code, mailbox));
      }
    } else if (request instanceof Enumeration enumeration) {
      try (Loaded code = new Loaded(enumeration.module())) {
        mailbox.putAnswer(EnumerationRunner.run(enumeration, code));
      }
    } else if (request instanceof Skeleton skeleton) {
      try (Loaded code = new Loaded(skeleton.job().module())) {
        mailbox.putAnswer(SkeletonRunner.run(skeleton, code));
      }
    }
  }

  private static String mistakeIn(Throwable thrown) {
    if (thrown instanceof FinitizationException
        || thrown instanceof UnbuildableException
        || thrown instanceof Halt
        || thrown instanceof UntestableException) {
      return String.valueOf(thrown.getMessage());
    }
    if (thrown instanceof LinkageError || thrown instanceof TypeNotPresentException) {
      return JobRunner.cannotLoad(thrown);
    }
    throw new IllegalStateException(thrown);
  }
}
