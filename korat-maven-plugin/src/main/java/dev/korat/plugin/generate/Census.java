package dev.korat.plugin.generate;

import dev.korat.engine.model.Enumeration;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.Mailbox;
import dev.korat.engine.model.TargetSpec;
import dev.korat.jml.api.Contracts;
import dev.korat.plugin.fork.Mistake;
import dev.korat.plugin.fork.WorkerJvm;
import dev.korat.plugin.report.Console;
import dev.korat.plugin.report.Gallery;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts, and on request prints, the structures that one predicate accepts. */
public final class Census {
  private final Project project;
  private final Console console;

  /**
   * What the user asked for; docs/goals.md explains each setting.
   *
   * @param limit the search stops after so many structures
   */
  public record Request(
      String className,
      List<Integer> arguments,
      @Nullable String predicate,
      @Nullable String finitization,
      @Nullable Integer scope,
      boolean print,
      long limit,
      int threads,
      List<String> jvmArgs) {}

  public Census(Project project, Console console) {
    this.project = project;
    this.console = console;
  }

  public Report run(Request request) throws GenerationFailure, IOException, InterruptedException {
    Reporting.clean(project);
    if (request.limit() < 1 || request.threads() < 1) {
      throw new GenerationFailure("limit and threads must be 1 or more.");
    }
    Preparation preparation = new Preparation(project);
    String className = preparation.binaryName(request.className());
    // The original tool's way of asking needs no JML, and so is not held up by any.
    boolean classic = !request.arguments().isEmpty() && !hasFinitizations();
    Contracts contracts =
        classic
            ? new Contracts(Map.of(), List.of(), List.of(), List.of(), List.of())
            : preparation.translate(List.of());
    Job.Module module =
        preparation.compile(
            contracts, new TestSources(project).finitizations(), testSources(className, request));
    Path printed = project.report().resolveSibling("structures.txt");
    Files.deleteIfExists(printed);
    var query =
        new Enumeration.Query(
            className,
            request.predicate(),
            invariants(contracts, className),
            request.scope(),
            request.finitization(),
            request.arguments());
    var enumeration =
        new Enumeration(
            module,
            query,
            request.print() ? printed.toString() : null,
            request.limit(),
            request.threads());
    Enumeration.Result result;
    try {
      result =
          WorkerJvm.ask(
              request.jvmArgs(),
              request.threads(),
              enumeration,
              Enumeration.Result.class,
              new Mailbox(project.work().resolve("worker")));
    } catch (Mistake e) {
      throw new GenerationFailure("Cannot enumerate " + className + ". " + e.getMessage());
    }
    return report(className, result, request.print() ? printed : null);
  }

  private boolean hasFinitizations() throws IOException {
    return !new TestSources(project).finitizations().isEmpty();
  }

  private List<Path> testSources(String className, Request request) {
    Stream<String> holder =
        Stream.ofNullable(request.finitization())
            .filter(name -> name.contains("#"))
            .map(name -> name.replaceFirst("#.*", ""));
    return Stream.concat(Stream.of(className), holder)
        .flatMap(name -> new TestSources(project).sourceOf(name).stream())
        .toList();
  }

  /** What every method of the class assumes of its receiver, less the preconditions. */
  private static List<TargetSpec.Assumption> invariants(Contracts contracts, String className) {
    return contracts.targets().stream()
        .filter(target -> target.className().equals(className) && target.untestable() == null)
        .flatMap(target -> Specs.invariantsOf(target).stream())
        .map(Specs::assumption)
        .distinct()
        .toList();
  }

  private Report report(String className, Enumeration.Result result, @Nullable Path printed)
      throws IOException {
    if (printed != null) {
      try (Stream<String> lines = Files.lines(printed)) {
        lines.forEach(console::info);
      }
    }
    Report report =
        new Report(
            Report.FORMAT_VERSION,
            List.of(TargetReport.of(className, result)),
            List.of(),
            List.of(),
            List.of(),
            result.gallery().isEmpty()
                ? List.of()
                : List.of(new Gallery(className, result.gallery())),
            List.of(),
            List.of());
    Reporting.write(report, project);
    result.notes().forEach(note -> console.info("Note: " + Console.printable(note) + "."));
    long structures = result.counts().inputs();
    console.info(
        String.format(
            Locale.ROOT,
            "%s: %s%,d structures satisfy %s; %,d candidates in %.2f s.",
            className,
            result.exhaustive() ? "" : "stopped at the limit; ",
            structures,
            result.predicate(),
            result.counts().candidates(),
            result.seconds()));
    if (!result.gallery().isEmpty()) {
      console.info("The smallest are drawn in " + project.page());
    }
    if (structures == 0) {
      console.warn("The predicate accepted no candidate. Check it against the bounds.");
    }
    return report;
  }
}
