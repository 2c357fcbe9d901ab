package dev.korat.plugin.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.korat.engine.model.Evidence;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Violation;
import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Position;
import dev.korat.jml.api.Target;
import dev.korat.plugin.RecordingConsole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private static final TargetResult.Counts COUNTS = new TargetResult.Counts(1200, 0, 0, 0, 0, 0);

  @TempDir Path base;

  @Test
  void keepsTheUsersTextAsTextInJsonAndOnTheConsole() throws IOException {
    String text = "\"quoted\" \\ \u001b[31m \ud800 \u00e9 %s";
    Report report = report(List.of(target("f()", TargetResult.untested(text))));
    Path file = base.resolve("report.json");
    report.write(file);

    var target =
        JsonParser.parseString(Files.readString(file))
            .getAsJsonObject()
            .getAsJsonArray("targets")
            .get(0);
    assertThat(target.getAsJsonObject().get("reason").getAsString()).isEqualTo(text);
    assertThat(summary(report)).contains("\"quoted\" \\ \\u001b[31m \\ud800 \u00e9 %s");
  }

  @Test
  void warnsOfASpecCaseThatNoInputReached() {
    Report report = report(List.of(target("f()", result(true, List.of(), 1200L, 0L))));
    assertThat(report.gaps())
        .containsExactly(
            "No input of Tree.f() reached the spec case at Tree.java:7: requires rare");
  }

  @Test
  void neverCallsACutOffRunPlainlyPassed() {
    assertThat(summary(report(List.of(target("f()", result(false, List.of(), 1L, 1L))))))
        .contains("1,200", "passed, not exhaustive");
  }

  @Test
  void showsViolationsFirstWhenTheTableIsCutShort() {
    var example =
        new Violation.Counterexample(
            new TestCase(List.of(), List.of()), "", Violation.Replay.FAILS);
    Violation violation =
        new Violation("invariant", "size > 0", "Tree.java:2", 1, List.of(example));
    List<TargetReport> targets =
        new ArrayList<>(Collections.nCopies(99, target("f()", result(true, List.of(), 1L, 1L))));
    targets.add(target("last()", result(true, List.of(violation), 1L, 1L)));

    List<String> lines = summary(report(targets)).lines().toList();

    assertThat(lines.get(1))
        .startsWith("Tree.last()")
        .endsWith("VIOLATED: invariant at Tree.java:2");
    assertThat(lines).hasSizeLessThan(50).contains("and 60 more in the report");
  }

  private String summary(Report report) {
    RecordingConsole console = new RecordingConsole();
    new Summary(report, console).print(base);
    return console.text();
  }

  private static Report report(List<TargetReport> targets) {
    return new Report(
        Report.FORMAT_VERSION, targets, List.of(), List.of(), List.of(), List.of(), List.of());
  }

  private static TargetResult result(
      boolean exhaustive, List<Violation> violations, Long... inputsPerCase) {
    return new TargetResult(
        null,
        3,
        exhaustive,
        COUNTS,
        List.of(),
        violations,
        List.of(inputsPerCase),
        List.of(),
        0,
        false,
        Evidence.NONE);
  }

  private TargetReport target(String signature, TargetResult result) {
    Position at = new Position(base.resolve("Tree.java"), 7, 1);
    List<Clause> cases =
        List.of(new Clause("requires common", at), new Clause("requires rare", at));
    Target target =
        new Target(
            "a.Tree", "a.Tree", "f", "()V", signature, at, "C", "f", List.of(), List.of(), cases,
            List.of(), List.of(), null, false);
    return TargetReport.of(target, result, 0, null, base);
  }
}
