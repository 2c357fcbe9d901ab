package dev.korat.plugin.generate;

import dev.korat.engine.model.Evidence;
import dev.korat.engine.model.Picture;
import dev.korat.engine.model.TargetResult;
import dev.korat.jml.api.Contracts;
import dev.korat.jml.api.FieldNullness;
import dev.korat.plugin.page.Page;
import dev.korat.plugin.report.ClassReports;
import dev.korat.plugin.report.Gallery;
import dev.korat.plugin.report.Measurer;
import dev.korat.plugin.report.Remark;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetCoverage;
import dev.korat.plugin.report.TargetReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Gathers the results of a plan's targets into its report, and writes that as JSON and as a page.
 */
final class Reporting {
  private final Project project;
  private final Plan plan;
  private final Measurer measurer;
  private final ClassReports classes = new ClassReports();
  private final Map<String, Integer> invariants = new HashMap<>();
  private final List<TargetReport> targets = new ArrayList<>();
  private final Map<String, List<Picture>> structures = new LinkedHashMap<>();

  Reporting(Project project, Plan plan) {
    this.project = project;
    this.plan = plan;
    plan.contracts()
        .targets()
        .forEach(target ->
            invariants.merge(target.className(), Specs.invariantsOf(target).size(), Math::max));
    this.measurer = new Measurer(project.classes());
  }

  /** Removes the report of an earlier run, so that it is not believed. */
  static void clean(Project project) throws IOException {
    Files.deleteIfExists(project.report());
    Files.deleteIfExists(project.page());
  }

  static void write(Report report, Project project) throws IOException {
    report.write(project.report());
    Page.write(report, project.base(), project.encoding(), project.page());
  }

  void add(Plan.Entry entry, TargetResult result, int tests) throws IOException {
    TargetCoverage coverage = measurer.add(entry.target(), result.evidence());
    targets.add(TargetReport.of(entry.target(), result, tests, coverage, project.base()));
    classes.add(result.origins());
    if (!result.evidence().gallery().isEmpty() && !isHelper(entry)) {
      structures
          .computeIfAbsent(entry.target().className(), name -> new ArrayList<>())
          .addAll(result.evidence().gallery());
    }
  }

  void addCrossCheck(String className, TargetResult result) {
    classes.addCrossCheck(className, result);
  }

  /** It assumes fewer invariants than others of its class, so its receivers may break them. */
  private boolean isHelper(Plan.Entry entry) {
    return Specs.invariantsOf(entry.target()).size()
        < invariants.getOrDefault(entry.target().className(), 0);
  }

  Report finish() throws IOException {
    Path base = project.base();
    Contracts contracts = plan.contracts();
    Report report =
        new Report(
            Report.FORMAT_VERSION,
            targets,
            plan.unchecked().stream().map(u -> Remark.on(u.clause(), u.reason(), base)).toList(),
            contracts.warnings().stream()
                .map(w -> Remark.on(w.clause(), w.message(), base))
                .toList(),
            contracts.fields().stream()
                .filter(FieldNullness::inferred)
                .map(field -> field.owner() + "." + field.name())
                .toList(),
            structures.entrySet().stream()
                .map(each ->
                    new Gallery(each.getKey(), Picture.gallery(each.getValue(), Evidence.GALLERY)))
                .toList(),
            // The few counterexamples of a check say nothing of what it has covered.
            targets.stream().allMatch(target -> target.coverage() == null)
                ? List.of()
                : measurer.sources(project.sourceRoots(), base),
            classes.all());
    write(report, project);
    return report;
  }
}
