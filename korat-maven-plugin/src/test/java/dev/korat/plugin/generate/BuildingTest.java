package dev.korat.plugin.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.engine.model.Api;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.Question;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.Way;
import dev.korat.plugin.Workspace;
import dev.korat.plugin.cache.ResultCache;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a worker is told about how objects are built, and what a kept result owes to that. */
class BuildingTest {
  private static final String STACK =
      """
      package a;
      public class Stack extends Base {
        int size;
        //@ requires x > 0;
        //@ ensures size > 0;
        public void push(int x) { size = 1; }
        //@ ensures size == 0;
        public void clear() { size = 0; }
        public void dump(String[] into) {}
      }
      """;

  @TempDir Path folder;
  private Workspace module;

  @BeforeEach
  void write() throws Exception {
    module =
        new Workspace(folder)
            .add("a/Stack.java", STACK)
            .add("a/Base.java", "package a; public class Base { public void save() {} }")
            .add("b/Plain.java", "package b; public class Plain { public void run() {} }")
            .compile();
  }

  @Test
  void anApiHasAllContractsWhateverIsChosen() throws Exception {
    Plan narrow = plan(List.of("Stack#push"), List.of(), new Limits(null, 5, 9L));
    assertThat(narrow.entries()).hasSize(1);
    assertThat(narrow.apis()).isEqualTo(plan(List.of(), List.of(), Limits.NONE).apis());
    Api api = narrow.apis().get(0);
    assertThat(api.specified()).isTrue();
    assertThat(api.contracts()).map(TargetSpec::member).containsExactly("clear()V", "push(I)V");
  }

  @Test
  void excludesBarMethodsThatAreNoTargets() throws Exception {
    List<String> excludes =
        List.of("Stack#dump(String[])", "Base#save", "Stack#clear", "Stack#Stack", "Plain");
    Plan plan = plan(List.of(), excludes, Limits.NONE);
    assertThat(plan.apis()).map(Api::className).containsExactly("a.Base", "a.Stack");
    assertThat(plan.apis().get(1).barred())
        .containsExactly("clear()V", "dump([Ljava/lang/String;)V", "save()V");
    assertThat(plan.warnings())
        .containsExactly(
            "The pattern 'Stack#Stack' in excludes matches no target.",
            "The pattern 'Plain' in excludes matches no target.");
  }

  @Test
  void aLaterEntryOfBuiltByWins() throws Exception {
    assertThat(builtBy("calls", "a.*=fields", "Base = calls").building().ways())
        .isEqualTo(Map.of("a.Base", Way.CALLS, "a.Stack", Way.FIELDS, "b.Plain", Way.CALLS));
  }

  @Test
  void refusesAnEntryOfBuiltByWithItsCause() {
    assertThatThrownBy(() -> builtBy("Stack=methods"))
        .hasMessageContaining("must be calls, fields");
    assertThatThrownBy(() -> builtBy("Stack")).hasMessageContaining("like Stack=calls");
    assertThatThrownBy(() -> builtBy("Stack#push=calls")).hasMessageContaining("names a method");
    assertThatThrownBy(() -> builtBy("Stak=calls"))
        .hasMessageContaining("'Stak' in builtBy matches no class");
  }

  @Test
  void aWildcardNamesClassesWithNoSpecificationOnlyIfItMatchesNoOther() throws Exception {
    assertThat(plan(List.of("a.*"), List.of(), Limits.NONE).building().unspecified()).isEmpty();
    Plan plan = plan(List.of("a.*", "b.*"), List.of(), Limits.NONE);
    assertThat(plan.building().ways()).isEqualTo(Map.of("b.Plain", Way.CALLS));
    assertThat(plan.apis()).map(Api::specified).containsExactly(true, false);
    assertThat(plan(List.of("Base", "Stack"), List.of(), Limits.NONE).building().unspecified())
        .containsExactly("a.Base");
  }

  @Test
  void aKeptResultRestsOnTheWaysAndOnTheContractsThatItsWalkRan() throws Exception {
    Plan plan = builtBy();
    Job.Module code = new Preparation(module.project()).compile(plan);
    TargetSpec push = plan.apis().get(0).contracts().get(1);
    List<Question> asked =
        List.of(
            Question.on(Question.Kind.API, "a/Stack"),
            new Question(
                Question.Kind.METHOD,
                push.contractClass().replace('.', '/'),
                push.checkMethod() + "(La/Stack;I)V"));
    try (ResultCache cache = cacheOf(code)) {
      cache.put(clear(plan), asked, CrossChecksTest.result());
    }

    assertThat(stateAfter("\n\n" + STACK)).isEqualTo(ResultCache.State.ALL);
    assertThat(stateAfter(STACK, "Stack=calls")).isEqualTo(ResultCache.State.NOTHING);
    assertThat(stateAfter(STACK.replace("x > 0", "x > 1"))).isEqualTo(ResultCache.State.NOTHING);
    assertThat(stateAfter(STACK.replace("size > 0", "size > -1")))
        .isEqualTo(ResultCache.State.NOTHING);
  }

  private ResultCache.State stateAfter(String source, String... builtBy) throws Exception {
    module.add("a/Stack.java", source).compile();
    Plan plan = builtBy(builtBy);
    try (ResultCache cache = cacheOf(new Preparation(module.project()).compile(plan))) {
      return cache.stateOf(clear(plan));
    }
  }

  private ResultCache cacheOf(Job.Module code) throws Exception {
    return new ResultCache(folder.resolve("cache"), code, List.of());
  }

  private static TargetSpec clear(Plan plan) {
    return plan.apis().get(0).contracts().get(0);
  }

  private Plan builtBy(String... entries) throws Exception {
    return new Preparation(module.project()).plan(Settings.defaults().builtBy(List.of(entries)));
  }

  private Plan plan(List<String> includes, List<String> excludes, Limits limits) throws Exception {
    return new Preparation(module.project())
        .plan(new Settings(includes, excludes, limits, List.of(), 1, false, List.of()));
  }
}
