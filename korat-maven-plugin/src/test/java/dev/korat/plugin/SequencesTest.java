package dev.korat.plugin;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.engine.model.Origins;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import dev.korat.plugin.report.ClassReport;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetReport;
import dev.korat.plugin.report.TargetReport.Status;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Classes whose states come from their own constructors and methods. */
class SequencesTest {
  private static final Path SUBJECTS = Path.of("src/test/resources/sequences");

  @TempDir Path folder;

  @Test
  void correctClassesWithNoInvariantRaiseNoAlarm() throws Exception {
    Workspace module = module("right");
    Report report = module.generate(Settings.defaults());

    assertThat(report.targets()).allMatch(target -> target.status() == Status.PASSED);
    assertThat(report.classes())
        .filteredOn(ClassReport::isBuiltByCalls)
        .map(ClassReport::className)
        .contains(
            "right.Chain",
            "right.Journal",
            "right.Notes",
            "right.Range",
            "right.Stock",
            "right.Tickets",
            "right.Undo",
            "right.Unsealed$Filled",
            "right.Unsealed$Queue",
            "right.Unsealed$Stack");
    assertThat(requireNonNull(type(report, "Journal").walked()).leftOut())
        .anyMatch(sentence -> sentence.contains("save()"));
    assertThat(Path.of("journal.txt")).doesNotExist();
    TestRun run = module.runTests();
    assertThat(run.failures()).isEmpty();
    assertThat(run.passed()).hasSizeGreaterThan(100);
    module.generated().entrySet().stream()
        .filter(file -> file.getKey().endsWith("_KoratTest.java"))
        .forEach(file -> assertThat(file.getValue()).doesNotContainPattern("Build\\.[a-z]"));
  }

  @Test
  void bugsThatTakeManyCallsAreFoundAndShrunk() throws Exception {
    Workspace module = module("wrong");
    Report report = module.generate(Settings.defaults());

    assertThat(report.with(Status.VIOLATED))
        .map(TargetReport::name)
        .containsExactlyInAnyOrder(
            "Bare.Cells.probe(int)",
            "Bare.Links.hasTwo()",
            "Bare.goesOn(Link)",
            "Bare.Shared.count()",
            "Bare.Extended.isEmpty()",
            "Door.isOpen()",
            "Fares.fare(Rider)",
            "Ring.add(int)",
            "Table.put(int)",
            "Tickets.cancel(Ticket)");
    assertThat(fewestCallsInAFailingTest(module, "Door", "door\\.\\w+\\(")).isEqualTo(6);
    // One element in and out moves the head, sixteen fill the ring, and the next makes it grow.
    assertThat(fewestCallsInAFailingTest(module, "Ring", "ring\\.\\w+\\(")).isEqualTo(18);
    assertThat(fewestCallsInAFailingTest(module, "Table", "table\\.put\\(")).isEqualTo(16);
  }

  @Test
  void statesThatNoSequenceReachesAreOwnedUpTo() throws Exception {
    Report report = module("partial").generate(Settings.defaults());

    assertThat(target(report, "Logs.Whole.size()").exhaustive()).isTrue();
    Map.of(
            "Unmade",
            "load(ResultSet)",
            "Slow",
            "too many steps",
            "Throwing",
            "and then throws",
            "Open",
            "limit",
            "Assigned",
            "limit",
            "Called",
            "reset()",
            "Lending",
            "Whole",
            "Iterated",
            "iterators")
        .forEach((name, cause) -> {
          assertThat(target(report, "Logs." + name + ".size()").exhaustive()).as(name).isFalse();
          assertThat(requireNonNull(type(report, "Logs$" + name).walked()).leftOut())
              .singleElement()
              .asString()
              .contains(cause);
        });
    assertThat(target(report, "Logs.Cursor.position()").status()).isEqualTo(Status.UNTESTED);
    assertThat(target(report, "Logs.Cursor.position()").reason())
        .contains("no calls can build Cursor", "broke its postcondition", "Cursor=fields");
    assertThat(target(report, "Logs.Paged.Page.read()").reason())
        .contains("no calls can build Page");
  }

  @Test
  void checkTriesEverySequenceOfItsScope() throws Exception {
    Workspace module = module("wrong", "Door").compile();

    assertThat(module.check(scope(5), null).with(Status.VIOLATED)).isEmpty();
    assertThatThrownBy(() -> module.check(scope(6), null)).hasMessageContaining("Door.isOpen()");
  }

  @Test
  void bothSourcesGiveTheSameSearchTrees() throws Exception {
    Workspace module = module("cross", "Tree");
    Report report = module.generate(Settings.defaults());

    // Each valid structure was reached, and no call left one that is not valid.
    Origins.Compared compared = requireNonNull(type(report, "Tree").compared());
    assertThat(compared.scope()).isGreaterThanOrEqualTo(3);
    assertThat(compared.unreached()).isZero();
    assertThat(report.with(Status.VIOLATED)).isEmpty();
    for (String way : List.of("fields", "calls")) {
      // Up to three of five keys make 76 trees, and each is given each key.
      Report whole = module.generate(scope(3).builtBy(List.of(way)));
      assertThat(target(whole, "Tree.add(int)").inputs()).as(way).isEqualTo(76 * 5);
    }
  }

  @Test
  void eachSourceShowsWhatIsWrongWithTheOther() throws Exception {
    Workspace module = module("cross", "Gauge", "Pile", "Weak");
    Report report = module.generate(Settings.defaults());

    assertThat(smallest(report, "Gauge.read()").route())
        .contains("These calls reach this state", "raise()");
    assertThat(smallest(report, "Weak.add(int)").route()).contains("the invariant may be too weak");
    assertThat(requireNonNull(type(report, "Weak").compared()).unreached()).isPositive();
    assertThat(smallest(report, "Pile.push(int)").message()).contains("invariant length() <= 11");
    assertThat(module.runTests().failures().values())
        .anyMatch(message -> message.contains("length() <= 11"));
  }

  private Workspace module(String name, String... classes) throws Exception {
    Workspace module = new Workspace(folder);
    for (String type : classes) {
      String file = name + "/" + type + ".java";
      module.add(file, Files.readString(SUBJECTS.resolve(file)));
    }
    return classes.length > 0 ? module : module.addAll(SUBJECTS.resolve(name));
  }

  private static Settings scope(int scope) {
    return Workspace.settings(new Limits(scope, 1_000, null));
  }

  private static long fewestCallsInAFailingTest(Workspace module, String type, String call)
      throws Exception {
    String source =
        requireNonNull(module.generated().get("wrong/" + type + "_KoratCounterexampleTest.java"));
    return Pattern.compile("@Test")
        .splitAsStream(source)
        .skip(1)
        .map(test -> test.replaceAll("//.*", ""))
        .mapToLong(test -> Pattern.compile(call).matcher(test).results().count())
        .min()
        .orElseThrow();
  }

  private static ClassReport type(Report report, String name) {
    return report.classes().stream()
        .filter(type -> type.className().endsWith("." + name))
        .findFirst()
        .orElseThrow();
  }

  private static TargetReport target(Report report, String name) {
    return report.targets().stream()
        .filter(target -> target.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static TargetReport.Example smallest(Report report, String name) {
    return target(report, name).violations().get(0).smallest().get(0);
  }
}
