package dev.korat.plugin;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.Finitization;
import dev.korat.engine.model.Solved;
import dev.korat.plugin.fork.WorkerJvm;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each subject has a right class, and a wrong one whose fault no enumerated or random value shows.
 */
class SolverTest {
  private static final Path SUBJECTS = Path.of("src/test/resources/solver");
  private static Report report;
  private static TestRun run;
  private static Workspace module;

  @BeforeAll
  static void generateAndRun(@TempDir Path folder) throws Exception {
    module = new Workspace(folder).addAll(SUBJECTS);
    report = module.generate(Settings.defaults());
    run = module.runTests();
  }

  private static List<TargetReport> targets(Report all, String className) {
    return all.targets().stream()
        .filter(each -> each.className().equals("solved." + className))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Account  | balance=1750001}, fees = [0, 1750000]
          Archive  | Index 64 out of bounds
          Cute     | p = Cell#1{x=200003, next=#1}, y = 100001
          Detour   | y = 100001
          Divisor  | / by zero
          Equation | x = 33438, y = 100321
          Image    | ArrayIndexOutOfBoundsException
          Licence  | result null
          Mask     | broke its postcondition
          Midpoint | result -
          Packet   | bytes = [84, 65, 82, 75,
          Parity   | Index 64 out of bounds
          Product  | \\result == price * count
          Relay    | x = 302352, y = 100777
          Sector   | Index 64 out of bounds
          Size     | kind = 10001, seed = 0
          Vault    | open=true
          """)
  void theRightClassPassesAndTheWrongOneFails(String subject, String finding) {
    assertThat(targets(report, subject + "$Right"))
        .isNotEmpty()
        .allMatch(target -> target.status() == TargetReport.Status.PASSED && target.tests() > 0);
    List<String> messages =
        targets(report, subject + "$Wrong").stream()
            .flatMap(target -> target.violations().stream())
            .map(violation -> violation.smallest().get(0).message())
            .toList();
    assertThat(messages).singleElement().asString().contains(finding);
    String verdict = messages.get(0).lines().findFirst().orElseThrow();
    assertThat(run.failures().values()).anyMatch(failure -> failure.contains(verdict));
  }

  @Test
  void theReportSaysWhetherThePathsWereAll() {
    Solved midpoint = requireNonNull(targets(report, "Midpoint$Right").get(0).solver());
    assertThat(midpoint.allPaths()).isTrue();
    assertThat(midpoint.paths()).isGreaterThan(1);
    assertThat(requireNonNull(targets(report, "Parity$Right").get(0).solver()).allPaths())
        .isFalse();
  }

  @Test
  void pathsAreNotAllWhereAValueWasNotFollowed() {
    assertThat(targets(report, "Hidden"))
        .hasSize(7)
        .noneMatch(target -> requireNonNull(target.solver()).allPaths());
  }

  @Test
  void aValueThatAFinitizationListsIsNeverLeft(@TempDir Path folder) throws Exception {
    Workspace bounded =
        new Workspace(folder, "25", List.of(Path.of(WorkerJvm.location(Finitization.class))));
    bounded.add(
        "Dial.java",
        "public class Dial { /*@ ensures \\result; @*/ static boolean turn(int a, int b) { return a * 31 + b != 777777 || a == 2; } }");
    bounded.addTest(
        "DialFinitization.java",
"""
class DialFinitization {
  static dev.korat.Finitization<Dial> bounds() {
    return dev.korat.Finitization.of(Dial.class).parameter("turn", "a", dev.korat.Values.of(2, 5000));
  }
}
""");

    assertThat(
            bounded
                .generate(Settings.defaults())
                .targets()
                .get(0)
                .violations()
                .get(0)
                .smallest()
                .get(0)
                .message())
        .contains("a = 5000, b = 622777");
  }

  @Test
  void resultsRepeatOnOneThread(@TempDir Path folder) throws Exception {
    Workspace again = subject(folder, "Packet");
    again.generate(Workspace.settings(Limits.NONE));

    Map<String, String> tests = again.generated();
    tests.keySet().removeIf(file -> !file.startsWith("solved/"));
    assertThat(module.generated()).containsAllEntriesOf(tests);
  }

  @Test
  void withoutZ3TheRestRunsAndTheLossIsReported(@TempDir Path folder) throws Exception {
    Workspace foreign = subject(folder, "Mask");
    Report blind = foreign.generate(onAnUnknownProcessor());

    TargetReport wrong = targets(blind, "Mask$Wrong").get(0);
    assertThat(wrong.status()).isEqualTo(TargetReport.Status.PASSED);
    assertThat(wrong.notes()).anyMatch(note -> note.contains("Z3 could not be loaded"));
    assertThat(foreign.console())
        .contains("The solver could not look for rare values in 2 targets");
  }

  @Test
  void theQuickstartDoesNotLoadZ3(@TempDir Path folder) throws Exception {
    Workspace quickstart =
        new Workspace(folder).addAll(Path.of("../src/it/quickstart/src/main/java"));

    assertThat(quickstart.generate(onAnUnknownProcessor()).targets())
        .filteredOn(target -> target.solver() != null)
        .isNotEmpty()
        .allMatch(target -> requireNonNull(target.solver()).failure() == null);
  }

  private static Workspace subject(Path folder, String name) throws IOException {
    String file = "solved/" + name + ".java";
    return new Workspace(folder).add(file, Files.readString(SUBJECTS.resolve(file)));
  }

  private static Settings onAnUnknownProcessor() {
    return new Settings(
        List.of(), List.of(), Limits.NONE, List.of(), 2, false, List.of("-Dos.arch=abacus"));
  }
}
