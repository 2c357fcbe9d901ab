package dev.korat.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.plugin.generate.Settings;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each file in {@code types} has a class Right and a class Wrong for one kind of input. With
 * default settings the first passes and the second fails, in the search and in the generated tests.
 */
class InputTypesTest {
  private static final Path RESOURCES = Path.of("src", "test", "resources");
  private static Report report;
  private static TestRun run;

  @BeforeAll
  static void generateAndRun(@TempDir Path folder) throws Exception {
    Path library = folder.resolve("library");
    Javac.compile(
        RESOURCES.resolve("types-library"), library, List.of(), List.of("--release", "25"));
    Workspace workspace =
        new Workspace(folder, "25", List.of(library)).addAll(RESOURCES.resolve("types"));
    report = workspace.generate(Settings.defaults());
    run = workspace.runTests();
  }

  static List<String> kinds() throws IOException {
    try (Stream<Path> files = Files.list(RESOURCES.resolve("types/kinds"))) {
      return files
          .map(file -> file.getFileName().toString().replace(".java", ""))
          .sorted()
          .toList();
    }
  }

  private static List<TargetReport> targets(String className) {
    return report.targets().stream()
        .filter(t -> t.className().startsWith("kinds." + className))
        .toList();
  }

  private static String smallest(String kind) {
    return targets(kind + "$Wrong").stream()
        .flatMap(t -> t.violations().stream())
        .findFirst()
        .orElseThrow()
        .smallest()
        .get(0)
        .message();
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void theRightClassPassesAndTheWrongOneFails(String kind) {
    assertThat(targets(kind + "$Right"))
        .isNotEmpty()
        .allMatch(t -> t.status() == TargetReport.Status.PASSED && t.tests() > 0);
    String verdict = smallest(kind).lines().findFirst().orElseThrow();
    assertThat(run.failures().values()).anyMatch(failure -> failure.contains(verdict));
  }

  @Test
  void onlyCounterexamplesFail() {
    long counterexamples =
        report.targets().stream()
            .flatMap(t -> t.violations().stream())
            .mapToLong(v -> v.smallest().size())
            .sum();
    assertThat(run.failures()).hasSize((int) counterexamples);
    assertThat(run.disabled()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Overflow | low = 1, high = 2147483647",
        "Constants | amount = 25000",
        "Flags | flags = 1088",
        "Boxes | a = 128, b = 128",
        "Narrow | b = 0, s = 0, c = '\\u8000'",
        "Derived | 0, 0, 1], total=5001}, index = 39",
        "Wide | p = 91, q = 0, r = 0, s = 0, t = 0, u = 0, v = 77"
      })
  void aSampledCounterexampleIsReduced(String kind, String input) {
    assertThat(smallest(kind)).contains(input);
  }

  @Test
  void aSpaceTooWideToFinishIsNotCalledExhaustive() {
    assertThat(targets("Wide$Right"))
        .singleElement()
        .matches(t -> !t.exhaustive() && t.sampled() > 0);
  }

  @Test
  void largeValuesOnWhichAMethodIsSlowAreCounted() {
    assertThat(targets("Hungry$Right"))
        .singleElement()
        .matches(t -> t.inconclusive() > 0 && t.exhaustive());
  }
}
