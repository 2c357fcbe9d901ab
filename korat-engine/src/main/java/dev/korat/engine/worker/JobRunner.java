package dev.korat.engine.worker;

import dev.korat.engine.explore.Exploration;
import dev.korat.engine.finitization.UnbuildableException;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.Mailbox;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.oracle.UntestableException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spreads a job's targets over threads. Targets share no state, so the spread changes nothing. */
final class JobRunner {
  private final Mailbox mailbox;
  private final Loaded code;

  JobRunner(Mailbox mailbox, Loaded code) {
    this.mailbox = mailbox;
    this.code = code;
  }

  void run(Job job) throws InterruptedException, ExecutionException {
    Threads.runAll(
        job.threads(), job.targets().stream().<Runnable>map(target -> () -> run(target)).toList());
  }

  private void run(TargetSpec target) {
    try {
      mailbox.markStarted(target.id());
      TargetResult result = explore(target, code.newSandbox());
      mailbox.putResult(target.id(), result);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private TargetResult explore(TargetSpec target, Sandbox sandbox) {
    Thread.currentThread().setContextClassLoader(sandbox);
    try {
      return new Exploration(target, sandbox, code.inference(sandbox, target)).run();
    } catch (UnbuildableException | UntestableException e) {
      return TargetResult.untested(String.valueOf(e.getMessage()));
    } catch (LinkageError | TypeNotPresentException e) {
      return TargetResult.untested(cannotLoad(e));
    } finally {
      Thread.currentThread().setContextClassLoader(null);
      Thread.interrupted(); // The code under test may have set the flag, which would fail our I/O.
    }
  }

  static String cannotLoad(Throwable thrown) {
    return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
        .limit(4)
        .map(Throwable::toString)
        .collect(Collectors.joining(", from ", "a class that it needs cannot be loaded: ", ""));
  }
}
