package dev.korat.plugin.report;

import com.google.gson.annotations.SerializedName;
import dev.korat.engine.model.Enumeration;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.Violation;
import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
    List<String> notes) {

  /** The verdict on a target. */
  public enum Status {
    @SerializedName("passed")
    PASSED,
    @SerializedName("violated")
    VIOLATED,
    @SerializedName("untested")
    UNTESTED
  }

  /** One violated clause. */
  public record Finding(
      String kind, String clause, String place, long count, List<Example> smallest) {

    /** Whether it is safe to leave it to generated tests. */
    public boolean hasTest() {
      return !smallest.isEmpty() && smallest.stream().allMatch(Example::test);
    }
  }

  /** The failure that one input gives, and whether it is safe to have a test for. */
  public record Example(String message, boolean test) {}

  /** A spec case, by its first clause, and how many inputs met its precondition. */
  public record SpecCase(String file, int line, String clause, long inputs) {}

  public static TargetReport of(Target target, TargetResult result, int tests, Path base) {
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
        Math.round(result.seconds() * 1000) / 1000.0,
        result.violations().stream().map(TargetReport::finding).toList(),
        cases(target.cases(), result.inputsPerCase(), base),
        target.unchecked().stream().map(u -> Remark.on(u.clause(), u.reason(), base)).toList(),
        result.notes());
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
        Math.round(result.seconds() * 1000) / 1000.0,
        List.of(),
        List.of(),
        List.of(),
        result.notes());
  }

  /** Such as {@code Tree.remove(int)}, or {@code Tree(int)} for a constructor. */
  public String name() {
    return name(className, method);
  }

  public static String name(String className, String method) {
    String type = className.replaceFirst("^.*\\.", "").replace('$', '.');
    String simpleName = type.substring(type.lastIndexOf('.') + 1);
    return method.startsWith(simpleName + "(")
        ? type + method.substring(simpleName.length())
        : type + "." + method;
  }

  private static Status status(TargetResult result) {
    if (!result.violations().isEmpty()) {
      return Status.VIOLATED;
    }
    return result.untested() == null ? Status.PASSED : Status.UNTESTED;
  }

  private static Finding finding(Violation violation) {
    List<Example> smallest =
        violation.smallest().stream()
            .map(c -> new Example(c.message(), c.replay().hasTest()))
            .toList();
    return new Finding(
        violation.kind(), violation.clause(), violation.place(), violation.count(), smallest);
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
