package dev.korat.engine.worker;

import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.explore.Exploration;
import dev.korat.engine.finitization.Inference;
import dev.korat.engine.finitization.UnbuildableException;
import dev.korat.engine.instrument.Program;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.Mailbox;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.oracle.UntestableException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spreads a job's targets over threads. Targets share no state, so the spread changes nothing. */
public final class JobRunner {
  /** Deep enough that the step budget ends a recursion first, however much of it is compiled. */
  private static final long STACK_BYTES = 32L << 20;

  private final Mailbox mailbox;
  private final Job job;
  private final ModuleCode code;
  private final Map<String, Job.FieldSpec> fields = new HashMap<>();

  public JobRunner(Mailbox mailbox) throws IOException {
    this.mailbox = mailbox;
    this.job = mailbox.job();
    this.code = new ModuleCode(List.of(Path.of(job.classes())), List.of(Path.of(job.contracts())));
    job.fields().forEach(field -> fields.put(field.owner() + "." + field.name(), field));
  }

  public void run() throws IOException, InterruptedException, ExecutionException {
    List<Path> libraries = job.libraries().stream().map(Path::of).toList();
    ExecutorService threads =
        Executors.newFixedThreadPool(
            job.threads(), task -> new Thread(null, task, "korat", STACK_BYTES));
    try (Program program =
        new Program(Path.of(job.contracts()), List.of(Path.of(job.classes())), libraries)) {
      List<Future<?>> tasks = new ArrayList<>();
      for (TargetSpec target : job.targets()) {
        tasks.add(threads.submit(() -> run(target, program)));
      }
      for (Future<?> task : tasks) {
        task.get();
      }
    } finally {
      threads.shutdownNow();
    }
  }

  private void run(TargetSpec target, Program program) {
    try {
      mailbox.markStarted(target.id());
      TargetResult result = explore(target, program.newSandbox());
      mailbox.putResult(target.id(), result);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private TargetResult explore(TargetSpec target, Sandbox sandbox) {
    Thread.currentThread().setContextClassLoader(sandbox);
    try {
      return new Exploration(target, sandbox, new Inference(sandbox::type, code, fields)).run();
    } catch (UnbuildableException | UntestableException e) {
      return TargetResult.untested(String.valueOf(e.getMessage()));
    } catch (LinkageError | TypeNotPresentException e) {
      return TargetResult.untested("a class that it needs cannot be loaded: " + causes(e));
    } finally {
      Thread.currentThread().setContextClassLoader(null);
      Thread.interrupted(); // The code under test may have set the flag, which would fail our I/O.
    }
  }

  private static String causes(Throwable thrown) {
    return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
        .limit(4)
        .map(Throwable::toString)
        .collect(Collectors.joining(", from "));
  }
}
