package dev.korat.plugin.generate;

import dev.korat.engine.model.Bounds;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.TargetResult;
import dev.korat.jml.api.Contracts;
import dev.korat.jml.api.Target;
import dev.korat.plugin.cache.Stamp;
import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.emit.SourceFolder;
import dev.korat.plugin.emit.TestWriter;
import dev.korat.plugin.export.Exported;
import dev.korat.plugin.report.Console;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.Summary;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/**
 * Translates a module's contracts, has a worker search for inputs, and writes tests and a report.
 */
public final class Generator {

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
    Reporting.clean(project);
    project.sourceFolder().deleteStale();
  }

  /**
   * Generates the tests. A violation that a test shows is left for that test to report.
   *
   * @throws GenerationFailure if the build must fail now; if the search ran, the report is written
   */
  public Report run() throws GenerationFailure, IOException, InterruptedException {
    Exported exported = new Exported(project.testRoots().get(0), project.encoding());
    LastRun last = new LastRun(project, settings, exported);
    Stamp stamp = last.ifUnchanged(runner).orElse(null);
    if (stamp != null) {
      console.info("Nothing has changed since the tests were generated.");
      stamp.warnings().forEach(console::warn);
      return conclude(
          Report.read(project.report()),
          new TestWriter.Written(stamp.counterexamples(), stamp.others()),
          stamp.stale());
    }
    Reporting.clean(project);
    Preparation preparation = new Preparation(project);
    Plan plan = preparation.plan(settings);
    plan.warnings().forEach(console::warn);
    plan.requireFewTests();
    Budgets.notice(settings.limits(), plan.entries().size()).ifPresent(console::info);
    Exported.Comparison exports = exported.comparedWith(contractsOf(plan.contracts()));
    if (plan.entries().isEmpty()) {
      project.sourceFolder().deleteStale();
      return conclude(
          new Reporting(project, plan).finish(),
          new TestWriter.Written(List.of(), List.of()),
          exports.stale());
    }
    return generate(plan, preparation, last, exports);
  }

  /** The source of each contract, by the class under test. */
  private static Map<String, String> contractsOf(Contracts contracts) {
    Map<String, String> sources = new HashMap<>();
    for (Target target : contracts.targets()) {
      String path = target.contractClass().replace('.', '/') + ".java";
      sources.put(target.className(), Objects.requireNonNull(contracts.sources().get(path)));
    }
    return sources;
  }

  private Report generate(
      Plan plan, Preparation preparation, LastRun last, Exported.Comparison exports)
      throws GenerationFailure, IOException, InterruptedException {
    Framework framework = runner.framework();
    Job.Module module = preparation.compile(plan);
    SourceFolder folder = project.sourceFolder();
    try (Results results = new Results(project, settings, plan, module)) {
      results.search(console);
      try (Emission emission =
          new Emission(plan, module, framework, folder, "_KoratCounterexample")) {
        Reporting reporting = new Reporting(project, plan);
        emit(plan, results, emission, reporting, entry -> exports.testsOf(entry.key(), framework));
        results.crossChecks().forEach(reporting::addCrossCheck);
        TestWriter.Written written = emission.finish();
        folder.deleteStale();
        Report report = reporting.finish();
        if (results.areRepeatable()) {
          last.replace(framework, written, plan.warnings(), exports.stale());
        }
        return conclude(report, written, exports.stale());
      }
    }
  }

  private static void emit(
      Plan plan,
      Results results,
      Emission emission,
      Reporting reporting,
      Function<Plan.Entry, List<Exported.Tests>> exported)
      throws GenerationFailure, IOException {
    long tests = 0;
    for (Plan.Entry entry : plan.entries()) {
      TargetResult result = results.take(entry);
      tests += result.tests().size();
      requireFewEnough(entry, result, tests);
      reporting.add(entry, result, emission.add(entry, result, exported.apply(entry)));
    }
  }

  private Report conclude(Report report, TestWriter.Written tests, List<String> stale)
      throws GenerationFailure {
    new Summary(report, console).print(project.page());
    stale.forEach(console::warn);
    Verdict.enforce(report, settings.strict());
    Verdict.refuseStale(stale, settings.strict());
    if (!report.targets().isEmpty()) {
      runner.requireRunning(tests);
    }
    return report;
  }

  static void requireFewEnough(Plan.Entry entry, TargetResult result, long testsSoFar)
      throws GenerationFailure {

    String target = entry.target().className() + "#" + entry.target().signature();
    if (result.fallsShortOf(entry.bounds())) {
      throw new GenerationFailure(
          ("For %s, %s. With an explicit scope, every input is written as a test. Lower the scope,"
                  + " or leave it out and raise maxInputs, which checks inputs without writing them.")
              .formatted(target, result.untested()));
    }
    if (testsSoFar > Bounds.MOST_TESTS) {
      throw new GenerationFailure(
          ("These settings ask for more than %d tests in one module; the limit was passed at %s."
                  + " Lower scope or maxTests. maxInputs checks inputs without writing them.")
              .formatted(Bounds.MOST_TESTS, target));
    }
  }
}
