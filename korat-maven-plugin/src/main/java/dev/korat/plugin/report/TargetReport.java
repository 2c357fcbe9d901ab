package dev.korat.plugin.report;

import com.google.gson.annotations.SerializedName;
import dev.korat.engine.model.Enumeration;
import dev.korat.engine.model.Evidence;
import dev.korat.engine.model.Picture;
import dev.korat.engine.model.Solved;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.Violation;
import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Position;
import dev.korat.jml.api.Target;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One entry of {@code targets} in report.json; docs/report.md explains each member. */
public record TargetReport(
    @SerializedName("class") String className,
    String method,
    String file,
    int line,
    Status status,
    @Nullable String reason,
    int scope,
    boolean exhaustive,
    long inputs,
    long sampled,
    long candidates,
    long undefined,
    long unfinished,
    long inconclusive,
    int tests,
    double seconds,
    List<Finding> violations,
    List<SpecCase> cases,
    List<Remark> unchecked,
    List<String> notes,
    List<Remark> unexercised,
    @Nullable Hypothesis hypothesis,
    @Nullable TargetCoverage coverage,
    List<Built> built,
    @Nullable Solved solver) {

  /** An earlier report of this format may lack the later members. */
  public TargetReport {
    unexercised = Objects.requireNonNullElse(unexercised, List.of());
    built = Objects.requireNonNullElse(built, List.of());
  }

  /** The verdict on a target. */
  public enum Status {
    @SerializedName("passed")
    PASSED,
    @SerializedName("violated")
    VIOLATED,
    @SerializedName("untested")
    UNTESTED
  }

  /** One violated clause. It has a file if its place could be found. */
  public record Finding(
      String kind,
      String clause,
      String place,
      @Nullable String file,
      int line,
      long count,
      List<Example> smallest) {
    static final String GENERAL = "general contract";

    /** Whether it is safe to leave it to generated tests. */
    public boolean hasTest() {
      return !smallest.isEmpty() && smallest.stream().allMatch(Example::test);
    }
  }

  /**
   * The failure that one input gives, and whether it is safe to have a test for.
   *
   * @param route if it was built field by field, a sentence on the calls that lead to it
   */
  public record Example(
      String message,
      boolean test,
      @Nullable Picture before,
      @Nullable Picture after,
      @Nullable String route) {}

  /** A spec case, by its first clause, and how many inputs met its precondition. */
  public record SpecCase(String file, int line, String clause, long inputs) {}

  public static TargetReport of(
      Target target, TargetResult result, int tests, @Nullable TargetCoverage coverage, Path base) {
    TargetResult.Counts counts = result.counts();
    return new TargetReport(
        target.className(),
        target.signature(),
        Remark.relative(target.position().file(), base),
        target.position().line(),
        status(result),
        result.untested(),
        result.scope(),
        result.exhaustive(),
        counts.inputs(),
        counts.sampled(),
        counts.candidates(),
        counts.undefined(),
        counts.unfinished(),
        counts.inconclusive(),
        tests,
        rounded(result.seconds()),
        result.violations().stream().map(found -> finding(found, target, result, base)).toList(),
        cases(target.cases(), result.inputsPerCase(), base),
        target.unchecked().stream().map(u -> Remark.on(u.clause(), u.reason(), base)).toList(),
        notes(result),
        unexercised(target, result, base),
        status(result) == Status.PASSED ? Hypothesis.of(result, !target.inputs().isEmpty()) : null,
        coverage,
        result.origins().classes().stream().map(Built::of).toList(),
        result.origins().solved());
  }

  /** The structures that a predicate accepts. It has no place in the sources. */
  public static TargetReport of(String className, Enumeration.Result result) {
    TargetResult.Counts counts = result.counts();
    boolean none = counts.inputs() == 0;
    return new TargetReport(
        className,
        result.predicate(),
        "",
        0,
        none ? Status.UNTESTED : Status.PASSED,
        none ? "the predicate accepted no candidate" : null,
        result.scope(),
        result.exhaustive(),
        counts.inputs(),
        0,
        counts.candidates(),
        counts.undefined(),
        counts.unfinished(),
        0,
        0,
        rounded(result.seconds()),
        List.of(),
        List.of(),
        List.of(),
        result.notes(),
        List.of(),
        null,
        null,
        List.of(),
        null);
  }

  /** Such as {@code Tree.remove(int)}, or {@code Tree(int)} for a constructor. */
  public String name() {
    return name(className, method);
  }

  public static String name(String className, String method) {
    String type = typeName(className);
    String simpleName = type.substring(type.lastIndexOf('.') + 1);
    return method.startsWith(simpleName + "(")
        ? type + method.substring(simpleName.length())
        : type + "." + method;
  }

  /** Such as {@code Tree.Cursor}. */
  static String typeName(String className) {
    return className.replaceFirst("^.*\\.", "").replace('$', '.');
  }

  /** The report gives times to the millisecond. */
  static double rounded(double seconds) {
    return Math.round(seconds * 1000) / 1000.0;
  }

  private static Status status(TargetResult result) {
    if (!result.violations().isEmpty()) {
      return Status.VIOLATED;
    }
    return result.untested() == null ? Status.PASSED : Status.UNTESTED;
  }

  private static Finding finding(
      Violation violation, Target target, TargetResult result, Path base) {
    List<Example> smallest = new ArrayList<>();
    for (Violation.Counterexample example : violation.smallest()) {
      Evidence.Scene scene = result.evidence().scenes().get(example.test());
      smallest.add(
          new Example(
              example.message(),
              example.replay().hasTest(),
              scene == null ? null : scene.before(),
              scene == null ? null : scene.after(),
              result.origins().routes().get(example.test())));
    }
    String place =
        violation.place().isEmpty()
            ? target.position().file().getFileName() + ":" + target.position().line()
            : violation.place();
    int colon = place.lastIndexOf(':');
    int line = Integer.parseInt(place.substring(colon + 1));
    return new Finding(
        kindOf(violation, target),
        violation.clause(),
        violation.place(),
        fileNamed(place.substring(0, colon), line, violation.clause(), target)
            .map(file -> Remark.relative(file, base))
            .orElse(null),
        line,
        violation.count(),
        smallest);
  }

  /** A class with no specification has no postcondition that it could break. */
  private static String kindOf(Violation violation, Target target) {
    boolean law = violation.kind().equals("postcondition") || violation.kind().equals("exception");
    return law && target.general() ? Finding.GENERAL : violation.kind();
  }

  /**
   * A place has only the name of its file. It is one of those that the target's contract comes
   * from, and the clause starts on that line.
   */
  private static Optional<Path> fileNamed(String name, int line, String clause, Target target) {
    Position own = target.position();
    if (own.file().endsWith(name) && own.line() == line) {
      return Optional.of(own.file()).filter(Files::isRegularFile);
    }
    Stream<Clause> clauses =
        Stream.concat(
            target.cases().stream(), target.assumptions().stream().map(Target.Assumption::clause));
    String start = clause.replaceFirst("(?s)\\W.*", "");
    return Stream.concat(
            clauses.map(known -> known.position().file()),
            Stream.of(own.file().resolveSibling(name)))
        .filter(file ->
            file.endsWith(name)
                && lineOf(file, line).filter(text -> text.contains(start)).isPresent())
        .findFirst();
  }

  private static Optional<String> lineOf(Path file, int line) {
    // Keywords are ASCII, and this encoding rejects no byte.
    try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
      return lines.skip(Math.max(line - 1, 0)).findFirst();
    } catch (IOException absent) {
      return Optional.empty();
    }
  }

  private static List<String> notes(TargetResult result) {
    boolean lost = result.evidence().tests().size() < result.tests().size();
    Stream<String> note =
        Stream.of("its tests could not be run again in the worker, so the coverage leaves them out")
            .filter(text -> lost);
    Stream<String> unsolved =
        Stream.ofNullable(result.origins().solved())
            .map(Solved::failure)
            .filter(Objects::nonNull)
            .map(cause ->
                "values beyond the small ones and the constants were not solved for: " + cause);
    return Stream.of(result.notes().stream(), note, unsolved).flatMap(some -> some).toList();
  }

  /** The counts of the premises follow those of the spec cases. A stored shard may lack them. */
  private static List<Remark> unexercised(Target target, TargetResult result, Path base) {
    List<Remark> remarks = new ArrayList<>();
    for (int i = 0; i < target.premises().size(); i++) {
      int at = target.cases().size() + i;
      if (at < result.inputsPerCase().size() && result.inputsPerCase().get(at) == 0) {
        remarks.add(
            Remark.on(target.premises().get(i).clause(), target.premises().get(i).never(), base));
      }
    }
    return remarks;
  }

  private static List<SpecCase> cases(List<Clause> clauses, List<Long> inputs, Path base) {
    List<SpecCase> cases = new ArrayList<>();
    for (int i = 0; i < clauses.size(); i++) {
      Remark at = Remark.on(clauses.get(i), "", base);
      cases.add(
          new SpecCase(at.file(), at.line(), at.clause(), i < inputs.size() ? inputs.get(i) : 0));
    }
    return cases;
  }
}
