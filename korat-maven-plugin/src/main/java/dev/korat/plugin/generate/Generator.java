package dev.korat.plugin.generate;

import dev.korat.engine.model.Bounds;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.TargetResult;
import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.emit.SourceFolder;
import dev.korat.plugin.emit.TestWriter;
import dev.korat.plugin.fork.Mistake;
import dev.korat.plugin.fork.Supervisor;
import dev.korat.plugin.fork.WorkerJvm;
import dev.korat.plugin.report.Console;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.Summary;
import dev.korat.plugin.report.TargetReport;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Translates a module's contracts, has a worker search for inputs, and writes tests and a report.
 */
public final class Generator {
  /** How long a worker may make no progress, under the default budget of inputs. */
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private static final long MOST_PATIENCE_FACTOR = 100_000;

  private final Project project;
  private final Settings settings;
  private final TestRunner runner;
  private final Console console;

  public Generator(Project project, Settings settings, TestRunner runner, Console console) {
    this.project = project;
    this.settings = settings;
    this.runner = runner;
    this.console = console;
  }

  /** Removes all that earlier runs left, so that no old test runs and no old report is believed. */
  public static void clean(Project project) throws IOException {
    Files.deleteIfExists(project.report());
    project.sourceFolder().deleteStale();
  }

  /**
   * Generates the tests. A violation that a test shows is left for that test to report.
   *
   * @throws GenerationFailure if the build must fail now; if the search ran, the report is written
   */
  public Report run() throws GenerationFailure, IOException, InterruptedException {
    Files.deleteIfExists(project.report());
    Preparation preparation = new Preparation(project);
    settings.validate();
    Plan plan = Plan.of(preparation.translate(), settings, console);
    List<TargetReport> targets = new ArrayList<>();
    SourceFolder folder = project.sourceFolder();
    TestWriter.Written written =
        plan.entries().isEmpty()
            ? new TestWriter.Written(List.of(), List.of())
            : generate(plan, preparation, folder, targets);
    folder.deleteStale();

    Report report = plan.report(targets, project.base());
    report.write(project.report());
    new Summary(report, console).print(project.report());
    Verdict.enforce(report, settings.strict());
    if (!targets.isEmpty()) {
      runner.requireRunning(written);
    }
    return report;
  }

  private TestWriter.Written generate(
      Plan plan, Preparation preparation, SourceFolder folder, List<TargetReport> reports)
      throws GenerationFailure, IOException, InterruptedException {
    Framework framework = runner.framework();
    Job.Module module = preparation.compile(plan.contracts());
    Supervisor workers =
        new Supervisor(WorkerJvm.of(settings.jvmArgs(), patience(plan)), project.work());
    try {
      workers.run(plan.job(module, settings.threads()));
    } catch (Mistake e) {
      throw new GenerationFailure("Error in a finitization. " + e.getMessage());
    }

    try (Emission emission =
        new Emission(plan, module, framework, folder, "_KoratCounterexample", project.base())) {
      long tests = 0;
      for (Plan.Entry entry : plan.entries()) {
        String untestable = entry.target().untestable();
        TargetResult result =
            untestable == null ? workers.result(entry.id()) : TargetResult.untested(untestable);
        tests += result.tests().size();
        requireFewEnough(entry, result, tests);
        emission.add(entry, result);
      }
      reports.addAll(emission.targets());
      return emission.finish();
    }
  }

  private static void requireFewEnough(Plan.Entry entry, TargetResult result, long testsSoFar)
      throws GenerationFailure {
    Integer scope = entry.bounds().scope();
    String target = entry.target().className() + "#" + entry.target().signature();
    boolean searched = result.counts().candidates() > 0;
    if (scope != null && searched && result.scope() < scope) {
      throw new GenerationFailure(
          ("For %s, %s. With an explicit scope, every input is written as a test. Lower the scope,"
                  + " or leave it out and raise maxInputs, which checks inputs without writing them.")
              .formatted(target, result.untested()));
    }
    if (testsSoFar > Limits.MOST_TESTS) {
      throw new GenerationFailure(
          ("These settings ask for more than %d tests in one module; the limit was passed at %s."
                  + " Lower scope or maxTests. maxInputs checks inputs without writing them.")
              .formatted(Limits.MOST_TESTS, target));
    }
  }

  private static Duration patience(Plan plan) {
    long inputs = plan.entries().stream().mapToLong(e -> e.bounds().maxInputs()).max().orElse(0);
    long factor = Math.max(1, inputs / Bounds.DEFAULT_MAX_INPUTS);
    return PATIENCE.multipliedBy(Math.min(factor, MOST_PATIENCE_FACTOR));
  }
}
