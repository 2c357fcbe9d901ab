package dev.korat.plugin.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.Violation;
import dev.korat.engine.oracle.Verdict;
import dev.korat.plugin.Workspace;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the quick oracle to the reference, input by input, each in a sandbox of its own. */
class QuickOracleTest {
  private static final long SEED = Long.getLong("seed", 1);

  @TempDir Path folder;

  private record Counts(long inputs, long passed, long quickly) {}

  @Test
  void agreesOnRandomContracts() throws Exception {
    String source = new RandomContracts(SEED).source(30);
    try (var module = new InSandbox(new Workspace(folder).add("random/Heap.java", source))) {
      List<Counts> all = module.targets().stream().map(t -> compare(module, t, 2)).toList();

      assertThat(all).allMatch(counts -> counts.quickly() == counts.passed());
      assertThat(all)
          .filteredOn(counts -> counts.passed() > 0 && counts.passed() < counts.inputs())
          .hasSizeGreaterThan(10);
    }
  }

  /** A method's name says whether it is right, and whether quick runs cover it. */
  @Test
  void agreesAtTheEdgesOfWhatItCovers() throws Exception {
    Workspace sources = new Workspace(folder).addAll(Path.of("src/test/resources/quick"));
    try (var module = new InSandbox(sources)) {
      List<TargetSpec> targets =
          module.targets().stream().filter(t -> t.name().matches("(right|wrong).*")).toList();
      assertThat(targets).hasSizeGreaterThan(10);
      for (TargetSpec target : targets) {
        Counts counts = compare(module, target, 2);
        String name = target.name();

        assertThat(counts.inputs()).as(name).isPositive();
        assertThat(counts.passed() == counts.inputs()).as(name).isEqualTo(name.startsWith("right"));
        if (name.startsWith("right")) {
          assertThat(counts.quickly() == counts.inputs())
              .as(name)
              .isEqualTo(name.endsWith("Quickly"));
        }
      }
    }
  }

  @Test
  void doesNotPassAnInputThatFailsOnlyOnItsFirstRun() throws Exception {
    String source =
        """
        public class Once {
          //@ ensures \\result;
          public static boolean isWarm(int n) {
            return System.setProperty("korat.test.warm", "") != null;
          }
        }
        """;
    try (var module = new InSandbox(new Workspace(folder).add("Once.java", source))) {
      InSandbox.Run run = module.start(module.targets().get(0), 1, false);
      assertThat(run.search().next()).isTrue();

      assertThat(run.quick().judge(run.candidate()))
          .isInstanceOfSatisfying(
              Verdict.Broken.class,
              broken -> assertThat(broken.replay()).isEqualTo(Violation.Replay.VARIES));
    } finally {
      System.clearProperty("korat.test.warm");
    }
  }

  private static Counts compare(InSandbox module, TargetSpec target, int scope) {
    boolean resuming = target.id() % 2 == 0 || !target.className().equals("random.Heap");
    InSandbox.Run slow = module.start(target, scope, resuming);
    InSandbox.Run fast = module.start(target, scope, resuming);
    long inputs = 0;
    long passed = 0;
    while (slow.search().next()) {
      assertThat(fast.search().next()).isTrue();
      Verdict expected = slow.reference().judge(slow.candidate());
      assertThat(describe(fast.quick().judge(fast.candidate()), fast))
          .as(target.name())
          .isEqualTo(describe(expected, slow));
      inputs++;
      passed += expected == Verdict.Plain.PASSED ? 1 : 0;
    }
    assertThat(fast.search().next()).isFalse();
    return new Counts(inputs, passed, fast.quick().passedQuickly());
  }

  private static String describe(Verdict verdict, InSandbox.Run run) {
    return "cases "
        + run.monitor().cases()
        + (verdict instanceof Verdict.Broken broken
            ? broken.fault() + " " + broken.replay() + " " + broken.message().get()
            : verdict);
  }
}
