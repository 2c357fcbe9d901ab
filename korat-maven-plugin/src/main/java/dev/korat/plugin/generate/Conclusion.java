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
import java.nio.file.Files;
import java.nio.file.Path;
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
    Files.deleteIfExists(project.report());
    FileUtils.deleteDirectory(project.counterexamples().toFile());
  }

  Report draw(Plan plan, Job.Module module, ShardFile found, boolean strict)
      throws GenerationFailure, IOException {
    Map<Plan.Entry, TargetResult> results = new LinkedHashMap<>();
    for (Plan.Entry entry : plan.entries()) {
      Progress progress = Objects.requireNonNull(found.targets().get(entry.key()));
      results.put(entry, progress.result(entry.spec(), found.shard()));
    }
    Report report = plan.report(write(plan, module, results), project.base());
    report.write(project.report());
    // What one shard has not reached, another may have.
    boolean whole = found.shard().equals(Shard.ALL);
    Summary summary = new Summary(report, console);
    if (whole) {
      summary.print(project.report());
    } else {
      summary.printTargets(project.report());
    }
    refuseViolations(report);
    Verdict.enforce(report, strict && whole);
    if (whole) {
      warnOfGaps(report, strict);
    }
    return report;
  }

  private List<TargetReport> write(
      Plan plan, Job.Module module, Map<Plan.Entry, TargetResult> results) throws IOException {
    if (results.values().stream().allMatch(result -> result.violations().isEmpty())) {
      return results.entrySet().stream()
          .map(
              result ->
                  TargetReport.of(result.getKey().target(), result.getValue(), 0, project.base()))
          .toList();
    }
    Path home = project.counterexamples();
    SourceFolder folder = new SourceFolder(home, home, project.encoding());
    try (Emission emission =
        new Emission(plan, module, framework, folder, "_KoratCheck", project.base())) {
      for (Map.Entry<Plan.Entry, TargetResult> result : results.entrySet()) {
        emission.add(result.getKey(), result.getValue());
      }
      emission.finish();
      return emission.targets();
    }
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
    partial.forEach(
        target ->
            console.warn("The check of " + target.name() + " is not exhaustive; see the report."));
    if (strict && !partial.isEmpty()) {
      throw new GenerationFailure(
          "strict allows no check that is not exhaustive. They are listed above.");
    }
  }
}
