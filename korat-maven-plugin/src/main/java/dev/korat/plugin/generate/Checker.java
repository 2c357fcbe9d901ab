package dev.korat.plugin.generate;

import dev.korat.engine.model.Check;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.Mailbox;
import dev.korat.engine.model.Progress;
import dev.korat.engine.model.Shard;
import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.fork.Mistake;
import dev.korat.plugin.fork.WorkerJvm;
import dev.korat.plugin.report.Console;
import dev.korat.plugin.report.ProgressLine;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.shard.CodeDigest;
import dev.korat.plugin.shard.ShardException;
import dev.korat.plugin.shard.ShardFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs each target on every input of its scope, or on one shard of them. */
public final class Checker {
  private final Project project;
  private final Settings settings;
  private final Framework framework;
  private final Console console;

  public Checker(Project project, Settings settings, Framework framework, Console console) {
    this.project = project;
    this.settings = settings;
    this.framework = framework;
    this.console = console;
  }

  /**
   * Starts a check, or goes on with one that was interrupted.
   *
   * @param shard if there is one, its result is stored for {@link Merger}
   * @throws GenerationFailure on a violation, once the report and the tests are written
   */
  public Report run(@Nullable Shard shard)
      throws GenerationFailure, IOException, InterruptedException {
    Shard own = Objects.requireNonNullElse(shard, Shard.ALL);
    Path stored = project.shards().resolve(ShardFile.nameOf(own));
    Conclusion.clean(project);
    Files.deleteIfExists(stored);
    Preparation preparation = new Preparation(project);
    Plan plan = preparation.plan(settings);
    plan.warnings().forEach(console::warn);
    Map<String, Integer> scopes = plan.scopes();
    Job.Module module = preparation.compile(plan);
    Path saved = project.progress().resolve("saved-" + ShardFile.nameOf(own));
    Run run =
        new Run(
            module,
            saved,
            ShardFile.empty(
                CodeDigest.of(module), settings.jvmArgs(), scopes, plan.building(), own));
    for (Plan.Entry entry : plan.entries()) {
      run.check(entry);
    }
    if (shard != null) {
      run.state.write(stored);
      console.info("The result of shard " + shard + " is in " + stored);
    }
    Files.deleteIfExists(saved);
    return new Conclusion(project, framework, console)
        .draw(plan, module, run.state, settings.strict());
  }

  /** One run, which saves each step forward. */
  private final class Run {
    final Job.Module module;
    final Path saved;
    ShardFile state;

    Run(Job.Module module, Path saved, ShardFile fresh) throws IOException {
      this.module = module;
      this.saved = saved;
      this.state = Files.exists(saved) ? continued(saved, fresh) : fresh;
    }

    void check(Plan.Entry entry) throws GenerationFailure, IOException, InterruptedException {
      Progress earlier = state.targets().get(entry.key());
      String untestable = entry.target().untestable();
      if (untestable != null) {
        save(entry, Progress.NONE.givenUp(untestable));
      } else if (earlier == null || !earlier.isDone(state.shard())) {
        Check request = new Check(module, entry.spec(), state.shard(), settings.threads(), earlier);
        Mailbox mailbox = new Mailbox(project.work().resolve("worker-" + (entry.id() + 1)));
        try {
          save(
              entry,
              WorkerJvm.check(settings.jvmArgs(), request, mailbox, news -> hear(entry, news)));
        } catch (Mistake e) {
          throw GenerationFailure.inFinitization(e);
        } catch (IOException e) {
          throw new GenerationFailure(
              "The check of %s did not finish. Run it again to continue, or exclude the target. The cause: %s"
                  .formatted(entry.name(), Console.printable(String.valueOf(e.getMessage()))));
        } finally {
          console.status("");
        }
      }
    }

    private void hear(Plan.Entry entry, Progress news) {
      Progress known = state.targets().getOrDefault(entry.key(), Progress.NONE);
      try {
        if (news.parts() > 0 && !news.finished().equals(known.finished())) {
          save(entry, news);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      console.status(ProgressLine.of(entry.name(), news, state.shard()));
    }

    private void save(Plan.Entry entry, Progress progress) throws IOException {
      state = state.with(entry.key(), progress);
      state.write(saved);
    }
  }

  private ShardFile continued(Path saved, ShardFile fresh) throws IOException {
    try {
      ShardFile earlier = ShardFile.read(saved);
      Optional<String> difference =
          earlier.shard().equals(fresh.shard())
              ? fresh.difference(earlier)
              : Optional.of("another shard");
      if (difference.isEmpty()) {
        console.info("Continuing the interrupted check in " + saved);
        return earlier;
      }
      console.info("Starting again: the interrupted check was run with " + difference.get() + ".");
    } catch (ShardException e) {
      console.info("Starting again: " + e.getMessage());
    }
    return fresh;
  }
}
