package dev.korat.plugin.generate;

import dev.korat.engine.model.Job;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.Violation;
import dev.korat.plugin.emit.ClassFiles;
import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.emit.SourceFolder;
import dev.korat.plugin.export.Destination;
import dev.korat.plugin.export.Draft;
import dev.korat.plugin.export.Exported;
import dev.korat.plugin.report.Console;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Searches as {@code generate} does, and writes the passing tests into the test sources. */
public final class Exporter {
  private final Project project;
  private final Settings settings;
  private final Draft.Choice choice;
  private final TestRunner runner;
  private final Console console;

  public Exporter(
      Project project, Settings settings, Draft.Choice choice, TestRunner runner, Console console) {
    this.project = project;
    this.settings = settings;
    this.choice = choice;
    this.runner = runner;
    this.console = console;
  }

  /**
   * Exports the tests.
   *
   * @throws GenerationFailure if the build must fail; the test sources are then as they were
   */
  public Destination.Changes run() throws GenerationFailure, IOException, InterruptedException {
    Preparation preparation = new Preparation(project);
    Plan plan = preparation.plan(settings);
    plan.warnings().forEach(console::warn);
    plan.requireFewTests();
    if (plan.entries().isEmpty()) {
      console.info("There is no target to export.");
      try (ClassFiles none = new ClassFiles(List.of())) {
        return write(plan, new Draft(Framework.JUPITER, none, choice));
      }
    }
    Framework framework = runner.framework();
    Job.Module module = preparation.compile(plan);
    Map<Plan.Entry, TargetResult> results = search(plan, module);
    refuseViolations(results);
    dropUntested(results);
    if (choice.pin()) {
      // Those of a class with no specification have been confirmed already.
      Map<Plan.Entry, TargetResult> specified = new LinkedHashMap<>(results);
      specified.keySet().removeIf(entry -> entry.target().general());
      results.putAll(
          Reviews.confirmedElsewhere(
              specified, module, settings.jvmArgs(), project.work().resolve("elsewhere")));
    }
    try (ClassFiles classes = Emission.classFiles(module)) {
      Draft draft = new Draft(framework, classes, choice);
      fill(draft, results);
      return write(plan, draft);
    }
  }

  private Map<Plan.Entry, TargetResult> search(Plan plan, Job.Module module)
      throws GenerationFailure, IOException, InterruptedException {
    Map<Plan.Entry, TargetResult> found = new LinkedHashMap<>();
    try (Results results = new Results(project, settings, plan, module)) {
      results.search(console);
      long tests = 0;
      for (Plan.Entry entry : plan.entries()) {
        TargetResult result = results.take(entry);
        tests += result.tests().size();
        Generator.requireFewEnough(entry, result, tests);
        found.put(entry, result);
      }
    }
    return found;
  }

  /** The passing tests alone would be a green build of broken code. */
  private static void refuseViolations(Map<Plan.Entry, TargetResult> results)
      throws GenerationFailure {
    List<String> messages = new ArrayList<>();
    results.forEach((entry, result) -> {
      for (Violation violation : result.violations()) {
        messages.add(
            violation.smallest().stream()
                .map(Violation.Counterexample::message)
                .findFirst()
                .orElse(entry.name() + ": " + violation.kind() + " " + violation.clause()));
      }
    });
    if (!messages.isEmpty()) {
      throw new GenerationFailure(
          "Nothing is exported while a contract is violated. Fix it, or leave the target out with excludes.\n\n"
              + Console.printable(String.join("\n\n", messages)));
    }
  }

  /** Such a target keeps what it has: a worker that died is no reason to delete tests. */
  private void dropUntested(Map<Plan.Entry, TargetResult> results) throws GenerationFailure {
    int all = results.size();
    results.forEach((entry, result) -> {
      if (result.untested() != null) {
        console.warn(Console.printable(entry.name() + " is not exported: " + result.untested()));
      }
    });
    results.values().removeIf(result -> result.untested() != null);
    if (results.isEmpty()) {
      throw new GenerationFailure("No target could be tested. The reasons are listed above.");
    }
    if (settings.strict() && results.size() < all) {
      throw new GenerationFailure("strict allows no untested target. They are listed above.");
    }
  }

  private void fill(Draft draft, Map<Plan.Entry, TargetResult> results) {
    int all = 0;
    int kept = 0;
    for (Map.Entry<Plan.Entry, TargetResult> each : results.entrySet()) {
      Plan.Entry entry = each.getKey();
      TargetResult result = each.getValue();
      all += result.tests().size();
      kept += draft.add(entry.key(), entry.subject(), result);
      boolean pin = choice.pin() || entry.target().general();
      long unsteady =
          result.evidence().tests().stream().filter(seen -> seen.pinnable() == null).count();
      if ((choice.small() || pin) && result.evidence().tests().size() < result.tests().size()) {
        console.warn(
            "The tests of %s could not be observed, so all are kept and none is pinned."
                .formatted(entry.name()));
      } else if (pin && unsteady > 0) {
        console.info(
            "%d tests of %s are not pinned: they may depend on the clock, randomness, threads, files, hashes, static state or the machine."
                .formatted(unsteady, entry.name()));
      }
    }
    console.info("Exporting %d of %d tests, for %d targets.".formatted(kept, all, results.size()));
  }

  /** The classes with no specification that an earlier export has named, and this one does not. */
  private Set<String> unnamed(Plan plan, Exported exported) throws IOException {
    Set<String> names = new HashSet<>(new ModuleClasses(project.classpath()).names());
    plan.contracts().targets().forEach(target -> names.remove(target.className()));
    return names.stream()
        .map(SourceFolder::ascii)
        .filter(exported::isGeneral)
        .collect(Collectors.toSet());
  }

  private Destination.Changes write(Plan plan, Draft draft) throws IOException {
    Set<String> targets =
        plan.contracts().targets().stream()
            .map(target -> SourceFolder.ascii(Plan.keyOf(target)))
            .collect(Collectors.toSet());
    // What is gone from a class that is exported would break, or stand in the way of its overloads.
    Set<String> covered =
        plan.entries().stream()
            .map(entry -> SourceFolder.ascii(entry.target().className()))
            .collect(Collectors.toSet());
    Path root = project.testRoots().get(0);
    Set<String> unnamed = unnamed(plan, new Exported(root, project.encoding()));
    Destination.Changes changes =
        new Destination(root, project.testClasses(), project.encoding())
            .update(
                draft,
                plan.contracts().sources(),
                target ->
                    !targets.contains(target)
                        && !unnamed.contains(target.replaceFirst("#.*", ""))
                        && (settings.includes().isEmpty()
                            || covered.contains(target.replaceFirst("#.*", ""))));
    changes.deleted().forEach(path -> console.info("Deleted " + path));
    changes
        .leftAlone()
        .forEach((path, why) -> console.warn("Left " + path + " alone: " + why + "."));
    console.info(
        "Files in %s: %d written, %d deleted, %d left alone."
            .formatted(
                root,
                changes.written().size(),
                changes.deleted().size(),
                changes.leftAlone().size()));
    return changes;
  }
}
