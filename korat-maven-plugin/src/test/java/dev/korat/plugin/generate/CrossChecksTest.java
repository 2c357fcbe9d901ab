package dev.korat.plugin.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.engine.model.Evidence;
import dev.korat.engine.model.Origins;
import dev.korat.engine.model.Picture;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Violation;
import dev.korat.plugin.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrossChecksTest {
  private static final String SOURCE =
      """
      class Range {
        int low, high;
        //@ invariant low <= high;
        //@ requires by > 0;
        void widen(int by) {}
      }
      class Loose {
        int n;
        //@ requires n > 0;
        void take() {}
      }
      """;
  private static final TestCase INPUT = new TestCase(List.of(), List.of());

  @TempDir Path folder;

  @Test
  void asksForOneForEachClassWithAnInvariant() throws Exception {
    Plan plan = plan(Limits.NONE);
    Map<String, TargetSpec> checks = CrossChecks.of(plan);

    assertThat(checks).containsOnlyKeys("Range");
    TargetSpec check = checks.get("Range");
    assertThat(check.id()).isEqualTo(plan.entries().size());
    assertThat(check.inputs()).map(TargetSpec.Input::name).containsExactly("this");
    assertThat(check.assumptions())
        .map(TargetSpec.Assumption::description)
        .containsExactly("invariant low <= high (Range.java:3)");
    assertThat(CrossChecks.of(plan(new Limits(2, null, null)))).isEmpty();
  }

  @Test
  void givesATargetTheViolationsThatItLacksWithTheirPictures() throws Exception {
    Plan.Entry widen =
        plan(Limits.NONE).entries().stream()
            .filter(entry -> entry.target().name().equals("widen"))
            .findFirst()
            .orElseThrow();
    Evidence.Scene scene =
        new Evidence.Scene(new Picture(List.of(), List.of(), false), null, Map.of());
    TargetResult shown =
        result(violation("known", 7), violation("new", 8))
            .with(
                new Evidence(
                    List.of(), List.of(), List.of(), Map.of(INPUT, scene), List.of(), List.of()));
    TargetResult check =
        result()
            .with(
                new Origins(
                    List.of(),
                    Map.of(),
                    Map.of("widen(I)V", shown, "other()V", result(violation("other", 1)))));

    TargetResult merged = CrossChecks.merge(widen, result(violation("known", 1)), check);
    assertThat(merged.violations()).containsExactly(violation("known", 1), violation("new", 8));
    assertThat(merged.evidence().scenes()).containsEntry(INPUT, scene);
    assertThat(CrossChecks.merge(widen, TargetResult.untested("no input"), check).violations())
        .hasSize(2);
  }

  private Plan plan(Limits limits) throws Exception {
    Workspace module = new Workspace(folder).add("Range.java", SOURCE).compile();
    return new Preparation(module.project()).plan(Workspace.settings(limits));
  }

  private static Violation violation(String clause, long count) {
    var example = new Violation.Counterexample(INPUT, clause, Violation.Replay.FAILS);
    return new Violation("invariant", clause, "Range.java:3", count, List.of(example));
  }

  static TargetResult result(Violation... violations) {
    return new TargetResult(
        null,
        1,
        true,
        TargetResult.Counts.NONE,
        List.of(),
        List.of(violations),
        List.of(),
        List.of(),
        0,
        false,
        Evidence.NONE);
  }
}
