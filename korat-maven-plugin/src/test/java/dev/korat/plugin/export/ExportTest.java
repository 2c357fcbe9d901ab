package dev.korat.plugin.export;

import static dev.korat.plugin.export.Counter.ADD;
import static dev.korat.plugin.export.Counter.CONTRACT;
import static dev.korat.plugin.export.Counter.TAKE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.plugin.TestRun;
import dev.korat.plugin.Workspace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportTest {
  private Counter counter;

  @BeforeEach
  void createModule(@TempDir Path folder) throws IOException {
    counter = new Counter(folder);
  }

  @Test
  void aChangedContractChangesOnlyTheTestsThatComeOrGo() throws Exception {
    counter.export();
    Map<String, String> before = counter.exported();
    counter.change("n < 3;", "n < 3 && n != 1;");

    assertThat(counter.export().written()).containsExactly(CONTRACT, ADD);

    List<String> old = testsIn(before.get(ADD));
    assertThat(testsIn(counter.exported().get(ADD)))
        .hasSize(6)
        .isEqualTo(old.stream().filter(test -> !test.contains("n = 1")).toList());
  }

  @Test
  void leavesEditedAndForeignFilesAloneWhateverTheLineEnds() throws Exception {
    counter.module.addTest(TAKE, "package a;\nclass Counter_take_KoratExportedTest {}\n");
    assertThat(counter.export().leftAlone()).isEqualTo(Map.of(TAKE, "export did not write it"));
    for (String path : counter.exported().keySet()) {
      counter.edit(path, text -> text.replace("\n", "\r\n"));
    }
    Destination.Changes afterCheckout = counter.export();
    assertThat(afterCheckout.written()).isEmpty();
    assertThat(afterCheckout.leftAlone()).containsOnlyKeys(TAKE);

    counter.edit(ADD, text -> text + "// Mine.\n");
    Map<String, String> before = counter.exported();
    counter.change("count >= \\old(count)", "count == \\old(count) + n");
    assertThat(counter.export().written()).containsExactly(CONTRACT);
    assertThat(counter.module.console()).contains("Left " + ADD + " alone: it has been edited.");

    // The edited test keeps the contract that it needs, even when its target has none any more.
    counter.change("//@", "//");
    assertThat(counter.export().deleted()).isEmpty();
    assertThat(counter.exported())
        .containsEntry(ADD, before.get(ADD))
        .containsEntry(TAKE, before.get(TAKE));
    assertThat(counter.runExported().passed()).hasSize(9);
  }

  @Test
  void anEditedContractIsKeptAndStandsInForNoGeneratedTest() throws Exception {
    counter.export();
    counter.edit(CONTRACT, text -> text + "// Mine.\n");
    String edited = counter.exported().get(CONTRACT);

    counter.generate();
    assertThat(counter.module.generated()).containsKey("a/Counter_add_KoratTest.java");

    counter.change("count >= \\old(count)", "count == \\old(count) + n");
    Destination.Changes changes = counter.export();
    assertThat(changes.leftAlone()).isEqualTo(Map.of(CONTRACT, "it has been edited"));
    assertThat(changes.written()).containsExactly("a/Counter_KoratContract2.java", ADD, TAKE);
    assertThat(counter.exported()).containsEntry(CONTRACT, edited);
    assertThat(counter.runExported().failures()).isEmpty();
  }

  @Test
  void aNarrowedExportKeepsTheOtherTestsWorking() throws Exception {
    counter.export();
    Map<String, String> others = new HashMap<>(counter.exported());
    others.remove(ADD);
    counter.change("0 <= count && count < 3", "1 <= count && count < 3");

    counter.export("Counter#add");

    assertThat(counter.exported()).containsAllEntriesOf(others);
    TestRun run = counter.runExported();
    assertThat(run.failures()).isEmpty();
    assertThat(run.passed()).hasSize(6 + 3);

    assertThat(counter.export().deleted()).containsExactly("a/Counter_KoratContract2.java");
    counter.change("//@", "//");
    counter.export();
    assertThat(counter.exported()).isEmpty();
  }

  @Test
  void generateRunsNoTestTwice() throws Exception {
    int all = counter.generate();
    List<String> tests = counter.module.runTests().passed();
    counter.module.export(Counter.settings(false), new Draft.Choice(true, false));
    // Moved lines do not make a contract stale.
    counter.change("package a;", "package a;" + "\n".repeat(100));

    assertThat(counter.generate()).isEqualTo(all);

    assertThat(counter.module.runTests().passed()).containsExactlyInAnyOrderElementsOf(tests);
    assertThat(counter.module.console()).doesNotContain("stale");

    counter.export();
    counter.generate();
    assertThat(counter.module.generated().keySet()).noneMatch(path -> path.contains("_Korat"));
  }

  @Test
  void aStaleContractIsReportedAndHidesNoViolation() throws Exception {
    counter.export();
    counter.change("count >= \\old(count)", "count > \\old(count)");

    counter.generate();
    counter.generate();

    assertThat(counter.module.console().split(CONTRACT + " is stale", -1)).hasSize(3);
    assertThat(counter.module.console()).containsOnlyOnce("Nothing has changed");
    assertThat(counter.module.runTests().failures().values())
        .isNotEmpty()
        .allMatch(message -> message.contains("count > \\old(count)"));
    assertThatThrownBy(() -> counter.module.generate(Counter.settings(true)))
        .hasMessageStartingWith("strict allows no stale exported contract");
    Map<String, String> before = counter.exported();
    assertThatThrownBy(counter::export).hasMessageContaining("count > \\old(count)");
    assertThat(counter.exported()).isEqualTo(before);
  }

  @Test
  void pinsCatchWhatTheContractAllows() throws Exception {
    counter.module.export(Counter.settings(false), new Draft.Choice(false, true));
    assertThat(counter.runExported().failures()).isEmpty();

    counter.change("new IllegalStateException", "new ArithmeticException");
    counter.change("return count;", "return n == 1 ? -1 : n == 2 ? count++ : count;");

    assertThat(counter.runExported().failures().values())
        .hasSize(1 + 3 + 3)
        .anyMatch(message -> message.contains("ArithmeticException"))
        .anyMatch(message -> message.contains("but was: <-1>"))
        .anyMatch(message -> message.contains("but was: <this = Counter{count=3}, n = 2>"));
  }

  @Test
  void aTargetKeepsItsTestsWhileAnEditedFileHasItsNewName() throws Exception {
    String overload =
        "//@ ensures true;\npublic void take(boolean all) {}\n//@ requires 0 <= count && count < 3 && 0 <= n";
    counter.change("//@ requires 0 <= count && count < 3 && 0 <= n", overload);
    counter.export();
    String own = pathOfTestsFor("take(Z)");
    counter.edit(pathOfTestsFor("take()"), text -> text + "// Mine.\n");
    counter.change("public void take() {", "public void drop() {");

    counter.export();

    assertThat(pathOfTestsFor("take(Z)")).isEqualTo(own);
  }

  private String pathOfTestsFor(String target) throws IOException {
    return counter.exported().entrySet().stream()
        .filter(file -> file.getValue().contains("#" + target))
        .findFirst()
        .orElseThrow()
        .getKey();
  }

  @Test
  void aNarrowedExportFollowsAChangedSignature() throws Exception {
    counter.export();
    counter.change("public int add", "public long add");

    assertThat(counter.export("Counter#add").written()).contains(ADD);
  }

  @Test
  void whatHasBeenSwitchedOffOrWeakenedStandsInForNoGeneratedTest() throws Exception {
    counter.export();
    counter.edit(ADD, text -> text.replace("@Test", "// @Test"));
    counter.generate();
    assertThat(counter.module.generated())
        .containsKey("a/Counter_add_KoratTest.java")
        .doesNotContainKey("a/Counter_take_KoratTest.java");

    counter.edit("dev/korat/exported/Call.java", text -> text + "// Mine.\n");
    counter.generate();
    assertThat(counter.module.generated()).containsKey("a/Counter_take_KoratTest.java");
  }

  @Test
  void pinsNothingThatAnotherMachineWouldChangeAndRemembersThatItPins(@TempDir Path folder)
      throws Exception {
    Workspace module =
        new Workspace(folder)
            .add(
                "P.java",
                """
                class P {
                  enum Side { LEFT }
                  //@ ensures true;
                  static int hash() { return Side.LEFT.hashCode(); }
                  //@ ensures true;
                  static int own() { return new P().hashCode(); }
                  //@ ensures true;
                  static String zone() { return new java.util.Date(0).toString(); }
                  //@ ensures true;
                  static String home() { return System.getProperty("user.dir"); }
                  //@ ensures true;
                  static int seven() { return 7; }
                }
                """);

    module.export(Counter.settings(false), new Draft.Choice(false, true));

    Path root = module.project().testRoots().get(0);
    assertThat(module.sourcesIn(root).entrySet())
        .filteredOn(file -> file.getValue().contains("assertEquals("))
        .map(Map.Entry::getKey)
        .containsExactly("P_seven_KoratExportedTest.java");
    assertThat(new Exported(root, StandardCharsets.UTF_8).choice())
        .isEqualTo(new Draft.Choice(false, true));
  }

  private static List<String> testsIn(String source) {
    return List.of(source.substring(0, source.lastIndexOf('}')).split("@Test", -1)).stream()
        .skip(1)
        .map(String::strip)
        .toList();
  }
}
