package dev.korat.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetReport;
import dev.korat.plugin.report.TargetReport.Status;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Code that hangs, dies, floods or does not repeat itself, beside correct code that looks alike.
 */
class UnrulyCodeTest {
  private static final Path SOURCES = Path.of("src/test/resources/unruly");
  private static final List<String> SMALL_WORKER = List.of("-Xmx600m", "-Dkorat.patience=2");

  @TempDir static Path folder;
  private static Workspace module;
  private static Report report;
  private static TestRun run;
  private static final ByteArrayOutputStream PRINTED = new ByteArrayOutputStream();

  @BeforeAll
  static void generateAndRun() throws Exception {
    module = new Workspace(folder.resolve("all"), "25", List.of()).addAll(SOURCES);
    assertThatThrownBy(() -> module.generate(settings(List.of(), new Limits(null, 30, 500L), 4)))
        .hasMessageContainingAll("have no test", "exitsByReflection", "rarelyWrong");
    report = Report.read(module.project().report());
    PrintStream out = System.out;
    System.setOut(new PrintStream(PRINTED, true, StandardCharsets.UTF_8));
    try {
      run = module.runTests();
    } finally {
      System.setOut(out);
    }
  }

  private static Settings settings(List<String> includes, Limits limits, int threads) {
    return new Settings(includes, List.of(), limits, List.of(), threads, false, SMALL_WORKER);
  }

  private static TargetReport target(Report from, String method) {
    return from.targets().stream()
        .filter(target -> target.method().startsWith(method + "("))
        .findFirst()
        .orElseThrow();
  }

  private static TargetReport.Example onlyFinding(Report from, String method) {
    assertThat(target(from, method).violations()).as("%s", target(from, method)).hasSize(1);
    return target(from, method).violations().get(0).smallest().get(0);
  }

  @ParameterizedTest
  @CsvSource({
    "hoards, does not terminate, true",
    "concatenates, does not terminate, true",
    "recurses, StackOverflowError, true",
    "fillsHeap, ran out of memory, false",
    "exitsByReflection, tried to exit, false",
    "haltsInThread, tried to exit, false",
    "sleeps, sleeps without end, true",
    "takes, no thread is left to wake it, true",
    "joinsForGood, no thread is left to wake it, true",
    "joinsLoop, does not terminate, true",
    "needsExitingClass, static initialiser that tried to exit, false",
    "needsFailingClass, ExceptionInInitializerError, true"
  })
  void aViolationNamesTheMethodAndTheInput(String method, String words, boolean hasTest) {
    assertThat(onlyFinding(report, method).message()).contains("Stuck." + method, words, "n = 2");
    assertThat(run.failures().keySet().stream().filter(name -> name.startsWith(method + "_")))
        .hasSize(hasTest ? 1 : 0);
  }

  @ParameterizedTest
  @CsvSource({
    "sleepsLong, sleeps for a minute or more, n = 2",
    "polls, still waiting, n = 2",
    "reads, reads standard input, n = 2",
    "leaks, leaves threads running, with n =",
    "preconditionBlocks, no thread is left to wake it, n = 2",
    "constructorExits, tried to exit, Checked(2)",
    "constructorLoops, does not terminate, Looping(2)",
    "preconditionVaries, varies between runs, precondition"
  })
  void whatCannotBeJudgedIsUntestedWithItsInput(String method, String words, String input) {
    assertThat(target(report, method).status()).isEqualTo(Status.UNTESTED);
    assertThat(target(report, method).reason()).contains(words, input);
    assertThat(target(report, method).tests()).isZero();
  }

  @Test
  void correctCodeThatSleepsPrintsOrUsesThreadsOrChancePasses() {
    assertThat(report.targets())
        .filteredOn(target -> target.className().equals("Correct"))
        .allSatisfy(target -> {
          assertThat(target.status()).as("%s", target).isEqualTo(Status.PASSED);
          String name = target.method().replaceFirst("\\(.*", "");
          assertThat(run.passed())
              .filteredOn(test -> test.startsWith(name + "_"))
              .isNotEmpty()
              .hasSize(target.tests());
        });
  }

  @Test
  void aMethodThatSleepsIsCheckedOnMoreInputsThanItHasTestsFor() {
    TargetReport naps = target(report, "naps");
    assertThat(naps.inputs()).isGreaterThan(100);
    assertThat(naps.tests()).isLessThanOrEqualTo(20);
    assertThat(naps.notes()).anyMatch(note -> note.contains("would sleep"));
  }

  @Test
  void aFloodReachesNeitherTheDiskNorTheTestRunner() throws IOException {
    try (Stream<Path> files = Files.walk(module.project().report().resolveSibling("work"))) {
      assertThat(files.filter(file -> file.endsWith("worker.log")))
          .isNotEmpty()
          .allMatch(log -> log.toFile().length() < 500_000);
    }
    assertThat(PRINTED.toString(StandardCharsets.UTF_8)).doesNotContain("flood");
  }

  @Test
  void aTestThatDoesNotEndShowsWhereAndLeavesNoThreadBehind() {
    assertThat(run.failures().values()).anyMatch(text -> text.contains("hoards(int) does not"));
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().equals("korat-time-limit"));
  }

  @ParameterizedTest
  @CsvSource({"rarelyWrong", "beforeNoon", "inHashOrder", "inImmutableOrder", "inEnumOrder"})
  void aVerdictThatVariesIsAViolationWithNoTest(String method) {
    assertThat(onlyFinding(report, method).message()).contains("Its verdict varies");
    assertThat(target(report, method).tests()).isZero();
  }

  @Test
  void theSourcesAreTheSameOnEachRun() throws Exception {
    Workspace again = new Workspace(folder.resolve("again"), "25", List.of()).addAll(SOURCES);
    Settings settings = settings(List.of("Flaky", "Correct"), new Limits(null, 30, 500L), 1);
    assertThatThrownBy(() -> again.generate(settings)).hasMessageContaining("varies");
    assertThat(module.generated()).containsAllEntriesOf(again.generated());
  }

  @Test
  void aCheckEndsInTheSameWays() throws Exception {
    Workspace checked = new Workspace(folder.resolve("check"), "25", List.of()).addAll(SOURCES);
    List<String> targets =
        List.of("*#joinsForGood", "*#fillsHeap", "*#rarelyWrong", "*#reads", "*#fillsInThread");
    Settings settings = settings(targets, new Limits(2, null, null), 2);
    assertThatThrownBy(() -> checked.compile().check(settings, null))
        .hasMessageContaining("found violations");

    Report check = Report.read(checked.project().report());
    assertThat(onlyFinding(check, "joinsForGood").message()).contains("blocks", "n = 2");
    assertThat(onlyFinding(check, "fillsHeap").message()).contains("memory", "n = 2");
    assertThat(onlyFinding(check, "rarelyWrong").message()).contains("varies");
    assertThat(target(check, "reads").reason()).contains("standard input", "n = 2");
    assertThat(target(check, "fillsInThread").exhaustive()).isTrue();
  }
}
