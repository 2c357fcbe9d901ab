package dev.korat.plugin.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.engine.model.Bounds;
import dev.korat.jml.api.Contracts;
import dev.korat.jml.api.Position;
import dev.korat.jml.api.Target;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanTest {
  private static final List<Target> TARGETS =
      List.of(
          target("a.Tree", "put(int, int)"),
          target("a.Tree", "putAll(int[])"),
          target("a.Tree$Cursor", "next()"),
          target("b.Heap", "Heap(int)"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.*              | put putAll next",
        "Tree             | put putAll",
        "a.Tree#put       | put",
        "Tree#put*        | put putAll",
        "Tree#put(int,int)| put",
        "*#putAll(int[])  | putAll",
        "Tree.Cursor      | next",
        "a.Tree$Cursor    | next",
        "Heap#Heap        | Heap",
      })
  void includesWhatAPatternNames(String pattern, String expected) throws Exception {
    Plan plan = plan(TARGETS, List.of(pattern), List.of(), Limits.NONE);
    assertThat(plan.entries())
        .map(entry -> entry.target().name())
        .containsExactly(expected.split(" "));
  }

  @Test
  void excludesWinAndAnIdleOneIsAWarning() throws Exception {
    Plan plan = plan(TARGETS, List.of("a.*"), List.of("Tree", "Tre"), Limits.NONE);
    assertThat(plan.entries()).map(entry -> entry.target().name()).containsExactly("next");
    assertThat(plan.warnings()).containsExactly("The pattern 'Tre' in excludes matches no target.");
  }

  @Test
  void refusesAnIncludeOrARuleThatMatchesNothing() {
    assertThatThrownBy(() -> plan(TARGETS, List.of("Tre"), List.of(), Limits.NONE))
        .hasMessageContaining("'Tre' in includes matches no target");
    Settings.Rule rule = new Settings.Rule("Tree#get", Limits.NONE);
    assertThatThrownBy(() -> plan(TARGETS, List.of(), List.of(), Limits.NONE, rule))
        .hasMessageContaining("'Tree#get' in targets matches no target");
  }

  @Test
  void laterRulesWinOneSettingAtATime() throws Exception {
    Plan plan =
        plan(
            TARGETS,
            List.of(),
            List.of(),
            new Limits(null, null, 7L),
            new Settings.Rule("Tree", new Limits(null, 5, 50L)),
            new Settings.Rule("Tree#put", new Limits(null, 9, null)),
            new Settings.Rule("Heap", new Limits(3, null, null)));
    assertThat(plan.entries())
        .map(Plan.Entry::bounds)
        .containsExactly(
            new Bounds(null, 9, 50),
            new Bounds(null, 5, 50),
            new Bounds(null, 200, 7),
            new Bounds(3, 100_000, 7));
  }

  @Test
  void aLargeModuleSharesTenThousandTests() throws Exception {
    Plan plan = plan(Collections.nCopies(1000, TARGETS.get(0)), List.of(), List.of(), Limits.NONE);
    assertThat(plan.entries().get(0).bounds().maxTests()).isEqualTo(10);
  }

  @Test
  void oneMoreTargetSeldomChangesTheShareOfTheOthers() throws Exception {
    for (int targets : List.of(101, 102, 140)) {
      Plan plan =
          plan(Collections.nCopies(targets, TARGETS.get(0)), List.of(), List.of(), Limits.NONE);
      assertThat(plan.entries().get(0).bounds().maxTests()).isEqualTo(70);
    }
  }

  @Test
  void refusesBudgetsThatAddUpToTooManyTests() throws Exception {
    Plan plan =
        plan(
            Collections.nCopies(101, TARGETS.get(0)),
            List.of(),
            List.of(),
            new Limits(null, 1000, null));
    assertThatThrownBy(plan::requireFewTests)
        .hasMessageContaining("adds up to 101000 over 101 targets");
  }

  @ParameterizedTest
  @CsvSource({
    "-1,,, scope is -1",
    ",0,, maxTests is 0",
    ",100001,, maxTests is 100001",
    ",,0, maxInputs is 0"
  })
  void refusesAValueOutOfRange(Integer scope, Integer maxTests, Long maxInputs, String message) {
    assertThatThrownBy(() -> new Limits(scope, maxTests, maxInputs).validate(""))
        .hasMessageContaining(message);
  }

  private Plan plan(
      List<Target> targets,
      List<String> includes,
      List<String> excludes,
      Limits limits,
      Settings.Rule... rules)
      throws Exception {
    Contracts contracts = new Contracts(Map.of(), targets, List.of(), List.of(), List.of());
    return Plan.of(
        contracts,
        new Settings(includes, excludes, limits, List.of(rules), 1, false, List.of()),
        new ModuleClasses(List.of(Path.of("no-classes"))));
  }

  private static Target target(String className, String signature) {
    String name = signature.substring(0, signature.indexOf('('));
    Position at = new Position(Path.of("A.java"), 1, 1);
    return new Target(
        className, className, name, "()V", signature, at, "C", name, List.of(), List.of(),
        List.of(), List.of(), List.of(), null, false);
  }
}
