package dev.korat.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import dev.korat.engine.model.Shard;
import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.generate.Checker;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Merger;
import dev.korat.plugin.generate.Project;
import dev.korat.plugin.generate.Settings;
import dev.korat.plugin.report.Console;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The check goal from sources to verdict, with real workers. */
class CheckTest {
  private static final Path BUGGY = Path.of("../src/it/quickstart-bug/src/main/java");
  private static final Path CORRECT = Path.of("../src/it/quickstart/src/main/java");

  @TempDir Path folder;

  @Test
  void runsTheInputsThatGenerateWritesForTheSameScope() throws Exception {
    Workspace module = new Workspace(folder).addAll(CORRECT);
    TargetReport generated = module.generate(settings("SortedList#remove", 4, 1)).targets().get(0);

    TargetReport checked = module.check(settings("SortedList#remove", 4, 2), null).targets().get(0);

    assertThat(checked.inputs()).isPositive().isEqualTo(generated.inputs());
    assertThat(checked.cases()).isEqualTo(generated.cases());
    assertThat(checked.exhaustive()).isTrue();
    assertThat(module.project().counterexamples()).doesNotExist();
    assertThat(module.project().progress()).isEmptyDirectory();
  }

  @Test
  void shardsMergeToTheReportAndTheTestsOfOneRun() throws Exception {
    Workspace module = new Workspace(folder).addAll(BUGGY).compile();
    Settings settings = settings("SortedList#remove", 8, 1);
    assertThatThrownBy(() -> module.check(settings("SortedList#remove", 8, 2), null))
        .hasMessageContaining("SortedList.remove(int) broke its postcondition")
        .hasMessageContaining("size=1}");
    Report whole = report(module);
    Map<String, String> tests = module.sourcesIn(module.project().counterexamples());

    for (int i = 1; i <= 2; i++) {
      Shard shard = new Shard(i, 2);
      assertThatThrownBy(() -> module.check(settings, shard)).hasMessageContaining("violations");
      TargetReport share = report(module).targets().get(0);
      assertThat(share.exhaustive()).isFalse();
      assertThat(share.inputs()).isPositive().isLessThan(whole.targets().get(0).inputs());
    }
    assertThatThrownBy(module::merge).hasMessageContaining("broke its postcondition");

    assertThat(report(module))
        .usingRecursiveComparison()
        .ignoringFields("targets.seconds")
        .isEqualTo(whole);
    assertThat(module.sourcesIn(module.project().counterexamples())).isEqualTo(tests);
    TestRun run = module.runTests(module.project().counterexamples());
    assertThat(run.failures()).hasSize(whole.targets().get(0).tests()).isNotEmpty();

    Project elsewhere = new Workspace(folder.resolve("other")).addAll(BUGGY).compile().project();
    Merger merger = new Merger(elsewhere, Framework.JUPITER, new RecordingConsole());
    assertThatThrownBy(() -> merger.run(module.project().shards(), false))
        .hasMessageContaining("broke its postcondition");

    module.addAll(CORRECT).compile();
    assertThatThrownBy(module::merge).hasMessageContaining("The shards do not match this module");
    assertThat(module.project().report()).doesNotExist();
  }

  @Test
  void anInterruptedRunContinuesOnlyWithTheSameCode() throws Exception {
    Workspace module = new Workspace(folder).add("Grid.java", grid("")).compile();
    Settings settings = settings("Grid#sum", 9, 1);
    Path saved = module.project().progress().resolve("saved-1-of-1.json");
    Console interrupter =
        new Console() {
          @Override
          public void info(String line) {}

          @Override
          public void warn(String line) {}

          @Override
          public void status(String line) {
            if (line.contains("inputs/s")) {
              Thread.currentThread().interrupt();
            }
          }
        };
    // The worker cannot finish before it is interrupted, because its 60,000th call waits.
    Files.writeString(folder.resolve("wait"), "");
    assertThatThrownBy(
            () -> new Checker(module.project(), settings, Framework.JUPITER, interrupter).run(null))
        .isInstanceOf(InterruptedException.class);
    String progress = Files.readString(saved);
    Files.delete(folder.resolve("wait"));

    TargetReport continued = module.check(settings, null).targets().get(0);
    assertThat(module.console()).contains("Continuing");
    assertThat(Files.readString(log(module))).doesNotContain("call 537824");

    Files.writeString(saved, progress);
    module.add("Grid.java", grid("int more;")).compile();
    TargetReport fresh = module.check(settings, null).targets().get(0);
    assertThat(module.console()).contains("Starting again");
    assertThat(Files.readString(log(module))).contains("call 537824");
    assertThat(fresh.inputs()).isEqualTo(14 * 14 * 14 * 14 * 14);
    assertThat(continued).usingRecursiveComparison().ignoringFields("seconds").isEqualTo(fresh);
  }

  @Test
  void aTargetNeedsAScopeAndAValidInput() throws Exception {
    Workspace module =
        new Workspace(folder)
            .add("Never.java", "class Never {\n //@ requires n > 99;\n static void f(int n) {} }")
            .compile();

    assertThatThrownBy(() -> module.check(Settings.defaults(), null))
        .hasMessageContaining("check needs a scope for Never.f(int)");
    assertThatThrownBy(() -> module.check(settings("Never", 2, 1), null))
        .hasMessageContaining("no candidate got past requires n > 99");
  }

  private String grid(String member) {
    return """
    class Grid {
      %s
      //@ ensures \\result == a + b + c + d + e;
      static int sum(int a, int b, int c, int d, int e) {
        int calls = Integer.getInteger("calls", 0) + 1;
        System.getProperties().put("calls", String.valueOf(calls));
        if (calls == 537824) {
          System.out.println("call 537824");
        }
        if (calls == 60000 && new java.io.File("%s").exists()) {
          new java.util.concurrent.Semaphore(0).acquireUninterruptibly();
        }
        return a + b + c + d + e;
      }
    }
    """
        .formatted(member, folder.resolve("wait").toString().replace('\\', '/'));
  }

  private static Path log(Workspace module) {
    return module.project().report().resolveSibling("work/worker-1/worker.log");
  }

  private static Settings settings(String target, int scope, int threads) {
    return new Settings(
        List.of(target),
        List.of(),
        new Limits(scope, null, null),
        List.of(),
        threads,
        false,
        List.of());
  }

  private static Report report(Workspace module) throws IOException {
    return new Gson().fromJson(Files.readString(module.project().report()), Report.class);
  }
}
