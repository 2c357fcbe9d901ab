package dev.korat.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.engine.model.Shard;
import dev.korat.plugin.export.Draft;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tests of a class with no specification assert what it does, unless that varies. */
class RegressionTestsTest {
  private static final String TALLY =
      """
      package a;
      public class Tally {
        private int count;
        public int add(int n) { return count += n; }
        public String label() { return "at " + System.identityHashCode(this); }
        public long time() { return System.nanoTime(); }
      }
      """;
  private static final Limits FEW = new Limits(null, 100, 400L);
  private static final Draft.Choice PLAIN = new Draft.Choice(false, false);

  @TempDir Path folder;
  private Workspace module;

  @BeforeEach
  void write() throws Exception {
    module = new Workspace(folder).add("a/Tally.java", TALLY);
  }

  @Test
  void generatePinsTheSteadyValuesAndKeepsThemAcrossEdits() throws Exception {
    module.generate(naming(FEW, "Tally"));
    Map<String, String> first = module.generated();

    assertThat(first.get("a/Tally_add_KoratTest.java"))
        .contains("assertEquals(1, TallyContract.add(tally, 1));", "Describe.state(");
    assertThat(first.get("a/Tally_label_KoratTest.java"))
        .contains("    TallyContract.label(tally);", "Describe.state(");
    assertThat(first.get("a/Tally_time_KoratTest.java"))
        .contains("    TallyContract.time(tally);", "Describe.state(");
    TestRun run = module.runTests();
    assertThat(run.failures()).isEmpty();
    assertThat(run.passed()).isNotEmpty();

    module.add("a/Tally.java", TALLY + "// a comment").generate(naming(FEW, "Tally"));
    assertThat(module.generated()).isEqualTo(first);
    module.add("a/Tally.java", "\n" + TALLY).generate(naming(FEW, "Tally"));
    first.keySet().removeIf(file -> !file.endsWith("Test.java"));
    assertThat(module.generated()).containsAllEntriesOf(first);
    assertThat(module.project().report().resolveSibling("work/regression")).doesNotExist();
  }

  @Test
  void exportedTestsCatchAChangeAndOutliveRunsThatDoNotNameTheClass() throws Exception {
    module.export(naming(FEW, "Tally#add"), PLAIN);
    assertThat(module.export(naming(FEW), PLAIN).deleted()).isEmpty();
    module.generate(naming(FEW));
    assertThat(module.console()).doesNotContain("stale");

    Path tests = module.project().testRoots().get(0);
    module.add("a/Tally.java", TALLY.replace("+= n", "-= n")).compile();
    assertThat(module.runTests(tests).failures()).isNotEmpty();

    Files.delete(module.project().classes().resolve("a/Tally.class"));
    Files.delete(folder.resolve("src/a/Tally.java"));
    module.add("a/Other.java", "package a; class Other {}");
    assertThat(module.export(naming(FEW), PLAIN).deleted())
        .contains("a/Tally_add_KoratExportedTest.java");
  }

  @Test
  void shardsSayWhichClassesWereNamed() throws Exception {
    module.compile().check(naming(new Limits(1, null, null), "a.*#add"), new Shard(1, 1));
    assertThat(module.merge().targets()).hasSize(1);
  }

  private static Settings naming(Limits limits, String... includes) {
    return new Settings(List.of(includes), List.of(), limits, List.of(), 1, false, List.of());
  }
}
