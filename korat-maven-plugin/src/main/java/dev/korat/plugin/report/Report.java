package dev.korat.plugin.report;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.korat.plugin.report.TargetReport.Status;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The content of report.json.
 *
 * @param unchecked every clause that was read but not run, whether or not it belongs to a target
 * @param warnings about the JML itself
 * @param inferredNullable fields that were searched as nullable though not declared so
 * @param sources the coverage of each file that a test ran code of
 * @param classes how the objects of each class were built
 */
public record Report(
    int formatVersion,
    List<TargetReport> targets,
    List<Remark> unchecked,
    List<Remark> warnings,
    List<String> inferredNullable,
    List<Gallery> galleries,
    List<Covered.Source> sources,
    List<ClassReport> classes) {
  public static final int FORMAT_VERSION = 1;

  /** An earlier report of this format may lack the later members. */
  public Report {
    galleries = Objects.requireNonNullElse(galleries, List.of());
    sources = Objects.requireNonNullElse(sources, List.of());
    classes = Objects.requireNonNullElse(classes, List.of());
  }

  public List<TargetReport> with(Status status) {
    return targets.stream().filter(target -> target.status() == status).toList();
  }

  /** The violated targets, then the untested ones, then those that passed. */
  public List<TargetReport> worstFirst() {
    return Stream.of(Status.VIOLATED, Status.UNTESTED, Status.PASSED)
        .flatMap(status -> with(status).stream())
        .toList();
  }

  /** One message for each gap in what was tested, other than the unchecked clauses. */
  public List<String> gaps() {
    List<String> gaps = new ArrayList<>();
    warnings.forEach(warning -> gaps.add(warning.describe()));
    for (TargetReport target : with(Status.UNTESTED)) {
      gaps.add(target.name() + " is untested: " + target.reason());
    }
    for (TargetReport target : with(Status.PASSED)) {
      for (TargetReport.SpecCase c : target.cases()) {
        if (c.inputs() == 0) {
          gaps.add(
              "No input of %s reached the spec case at %s:%d: %s"
                  .formatted(target.name(), c.file(), c.line(), c.clause()));
        }
      }
    }
    return gaps;
  }

  public static Report read(Path file) throws IOException {
    try (Reader in = Files.newBufferedReader(file)) {
      return new Gson().fromJson(in, Report.class);
    }
  }

  public void write(Path file) throws IOException {
    String json = new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(this);
    // Gson passes lone surrogates through, and UTF-8 has no form for them. JSON has this escape.
    Files.writeString(file, Console.printable(json) + "\n", StandardCharsets.UTF_8);
  }
}
