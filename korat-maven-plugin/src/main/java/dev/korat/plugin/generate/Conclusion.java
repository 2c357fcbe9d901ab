package dev.korat.plugin.generate;

import dev.korat.engine.model.Job;
import dev.korat.engine.model.Progress;
import dev.korat.engine.model.Shard;
import dev.korat.engine.model.TargetResult;
import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.emit.SourceFolder;
import dev.korat.plugin.report.Console;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.Summary;
import dev.korat.plugin.report.TargetReport;
import dev.korat.plugin.shard.ShardFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.codehaus.plexus.util.FileUtils;

/** Ends a check: writes the counterexamples and the report, and fails the build if it must. */
record Conclusion(Project project, Framework framework, Console console) {

  /** Removes what an earlier check concluded. */
  static void clean(Project project) throws IOException {
    Reporting.clean(project);
    FileUtils.deleteDirectory(project.counterexamples().toFile());
  }

  Report draw(Plan plan, Job.Module module, ShardFile found, boolean strict)
      throws GenerationFailure, IOException, InterruptedException {
    Map<Plan.Entry, TargetResult> results = new LinkedHashMap<>();
    for (Plan.Entry entry : plan.entries()) {
      Progress progress = Objects.requireNonNull(found.targets().get(entry.key()));
      results.put(entry, progress.result(entry.spec(), found.shard()));
    }
    // A check stores no bounds and no pictures.
    Report report =
        write(
            plan,
            module,
            Reviews.of(results, module, found.jvmArgs(), project.work().resolve("review")));
    // What one shard has not reached, another may have.
    boolean whole = found.shard().equals(Shard.ALL);
    Summary summary = new Summary(report, console);
    if (whole) {
      summary.print(project.page());
    } else {
      summary.printTargets(project.page());
    }
    refuseViolations(report);
    Verdict.enforce(report, strict && whole);
    if (whole) {
      warnOfGaps(report, strict);
    }
    return report;
  }

  private Report write(Plan plan, Job.Module module, Map<Plan.Entry, TargetResult> results)
      throws IOException {
    Map<Plan.Entry, Integer> tests = new HashMap<>();
    if (results.values().stream().anyMatch(result -> !result.violations().isEmpty())) {
      Path home = project.counterexamples();
      SourceFolder folder = new SourceFolder(home, home, project.encoding());
      try (Emission emission = new Emission(plan, module, framework, folder, "_KoratCheck")) {
        for (Map.Entry<Plan.Entry, TargetResult> result : results.entrySet()) {
          tests.put(result.getKey(), emission.add(result.getKey(), result.getValue()));
        }
        emission.finish();
      }
    }
    Reporting reporting = new Reporting(project, plan);
    for (Map.Entry<Plan.Entry, TargetResult> result : results.entrySet()) {
      reporting.add(result.getKey(), result.getValue(), tests.getOrDefault(result.getKey(), 0));
    }
    return reporting.finish();
  }

  private void refuseViolations(Report report) throws GenerationFailure {
    List<TargetReport> violated = report.with(TargetReport.Status.VIOLATED);
    if (!violated.isEmpty()) {
      String smallest =
          violated.stream()
              .flatMap(target -> target.violations().stream())
              .flatMap(violation -> violation.smallest().stream().limit(1))
              .map(example -> Console.printable(example.message()))
              .collect(Collectors.joining("\n\n"));
      boolean tests = violated.stream().anyMatch(target -> target.tests() > 0);
      throw new GenerationFailure(
          "The check found violations.\n\n"
              + smallest
              + (tests ? "\n\nTheir tests are in " + project.counterexamples() : ""));
    }
  }

  private void warnOfGaps(Report report, boolean strict) throws GenerationFailure {
    List<TargetReport> partial =
        report.with(TargetReport.Status.PASSED).stream()
            .filter(target -> !target.exhaustive())
            .toList();
    partial.forEach(target ->
        console.warn("The check of " + target.name() + " is not exhaustive; see the report."));
    if (strict && !partial.isEmpty()) {
      throw new GenerationFailure(
          "strict allows no check that is not exhaustive. They are listed above.");
    }
  }
}
