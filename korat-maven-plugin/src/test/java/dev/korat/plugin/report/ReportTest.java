package dev.korat.plugin.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.korat.engine.model.Evidence;
import dev.korat.engine.model.Origins;
import dev.korat.engine.model.Picture;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Violation;
import dev.korat.engine.model.Way;
import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Position;
import dev.korat.jml.api.Target;
import dev.korat.plugin.RecordingConsole;
import dev.korat.plugin.page.Page;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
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

  @Test
  void saysHowEachClassWasBuiltAndWhatNoSequenceReached() throws IOException {
    TestCase input = new TestCase(List.of(), List.of());
    var example = new Violation.Counterexample(input, "broken", Violation.Replay.FAILS);
    Violation violation = new Violation("invariant", "n > 0", "Tree.java:2", 1, List.of(example));
    var walked = new Origins.Walked(4, 31, 12, 0, 9000, 57, 0.5, List.of("Stack.dump is excluded"));
    Origins origins =
        new Origins(
            List.of(
                new Origins.Built("a.Stack", Way.CALLS, "nothing reads <top>", walked, null),
                new Origins.Built("a.Tree", Way.FIELDS, "", null, null)),
            Map.of(input, "Reached by add(\"<b>\")."),
            Map.of());
    var compared = new Origins.Compared(3, 9, 2, List.of(new Picture(List.of(), List.of(), false)));
    var checked = new Origins.Built("a.Tree", Way.CALLS, "", walked, compared);
    ClassReports classes = new ClassReports();
    classes.add(origins);
    classes.add(origins);
    classes.addCrossCheck(
        "a.Tree", result(true, List.of()).with(new Origins(List.of(checked), Map.of(), Map.of())));
    classes.addCrossCheck("a.Heap", TargetResult.untested("it has no constructor"));
    TargetReport target = target("f()", result(true, List.of(violation), 1L, 1L).with(origins));
    Report report = report(List.of(target), classes.all());

    report.write(base.resolve("report.json"));
    assertThat(Report.read(base.resolve("report.json"))).isEqualTo(report);
    assertThat(report.gaps()).isEmpty();
    assertThat(summary(report).lines())
        .contains(
            "Built by calls: Stack",
            "Tree.f(), invariant at Tree.java:2: Reached by add(\"<b>\").");
    Page.write(report, base, StandardCharsets.UTF_8, base.resolve("index.html"));
    assertThat(base.resolve("index.html"))
        .content()
        .contains("by calls: nothing reads &lt;top&gt;", "field by field", "&lt;b&gt;")
        .contains(
            "up to 4 calls. Different states: 31.", "lossy", "9,000", "Stack.dump is excluded")
        .contains("No sequence reached 2 of them", "<figure><div class=\"picture\"")
        .contains("it has no constructor");
  }

  @Test
  void readsAReportThatSaysNothingOfBuilding() throws IOException {
    Path file = base.resolve("report.json");
    Files.writeString(file, "{\"formatVersion\": 1, \"targets\": [{\"class\": \"a.Tree\"}]}");
    assertThat(Report.read(file).classes()).isEmpty();
    assertThat(Report.read(file).targets().get(0).built()).isEmpty();
  }

  @Test
  void theHypothesisOfSequencesSpeaksOfCalls() {
    var states = new Evidence.Bound("states of Stack", "those that up to 4 calls reach");
    Hypothesis hypothesis =
        Hypothesis.of(
            result(true, List.of()).with(Evidence.ofSearch(List.of(states), List.of())), true);
    assertThat(hypothesis.covered())
        .isEqualTo("all 1,200 valid inputs with the states of Stack that up to 4 calls reach");
    assertThat(hypothesis.assumed().get(0)).contains("longer sequences of calls");
  }

  private String summary(Report report) {
    RecordingConsole console = new RecordingConsole();
    new Summary(report, console).print(base);
    return console.text();
  }

  private static Report report(List<TargetReport> targets) {
    return report(targets, List.of());
  }

  private static Report report(List<TargetReport> targets, List<ClassReport> classes) {
    return new Report(
        Report.FORMAT_VERSION,
        targets,
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        classes);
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
