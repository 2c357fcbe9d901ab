package dev.korat.plugin.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.engine.model.Shard;
import dev.korat.plugin.Javac;
import dev.korat.plugin.RecordingConsole;
import dev.korat.plugin.Workspace;
import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.emit.TestWriter;
import dev.korat.plugin.export.Draft;
import dev.korat.plugin.generate.Census;
import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import dev.korat.plugin.generate.TestRunner;
import dev.korat.plugin.launch.Message.Kind;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToolchainJvmTest {
  private static final Settings SMALL = Workspace.settings(new Limits(1, null, null));
  private static final TestRunner JUPITER = () -> Framework.JUPITER;

  @TempDir Path folder;
  private final RecordingConsole console = new RecordingConsole();
  private Workspace module;

  @BeforeEach
  void compileAModule() throws IOException {
    module =
        new Workspace(folder)
            .add(
                "Sign.java",
                "class Sign { /*@ ensures \\result > 0; @*/ static int of(int n) { return n; } }")
            .compile();
  }

  @Test
  void relaysTheConsoleAndAsksTheRunnerOfMaven() throws Exception {
    TestRunner runner =
        new TestRunner() {
          @Override
          public Framework framework() {
            return Framework.JUNIT_4;
          }

          @Override
          public void requireRunning(TestWriter.Written tests) throws GenerationFailure {
            throw new GenerationFailure("\u00e9\n\"" + tests.counterexamples().get(0));
          }
        };

    assertThatThrownBy(() -> run(Jdk.current(), new Goal.Generate(SMALL), runner))
        .isInstanceOf(GenerationFailure.class)
        .hasMessageStartingWith("\u00e9\n\"Sign_KoratCounterexampleTest#of_");
    assertThat(console.text()).contains("VIOLATED");
    assertThat(module.generated().get("Sign_KoratCounterexampleTest.java"))
        .contains("org.junit.Test");
  }

  @Test
  void carriesEveryGoal() {
    var request =
        new Census.Request(
            "a.B", List.of(3), null, "fin", null, true, Long.MAX_VALUE, 2, List.of());
    List<Goal> goals =
        List.of(
            new Goal.Generate(SMALL),
            new Goal.Export(SMALL, new Draft.Choice(true, false)),
            new Goal.Check(SMALL, Framework.JUPITER, new Shard(3, 16)),
            new Goal.Merge(Framework.JUNIT_4, folder, true),
            new Goal.Enumerate(request),
            new Goal.Skeleton("\ud800\n", List.of("-Da=b c"), List.of("calls")));

    assertThat(goals).hasSameSizeAs(Goal.class.getPermittedSubclasses());
    for (Goal goal : goals) {
      byte[] line = Message.of(Kind.VALUE, goal).line().getBytes(StandardCharsets.UTF_8);
      Message read = Message.in(new String(line, StandardCharsets.UTF_8)).orElseThrow();
      assertThat(read.as(goal.getClass())).isEqualTo(goal);
    }
  }

  @Test
  void saysHowAJvmThatDiesEnded() throws Exception {
    ToolchainJvm jvm = new ToolchainJvm(Jdk.current(), List.of(folder), JUPITER, console);

    assertThatThrownBy(() -> jvm.run(new Goal.Generate(SMALL), module.project()))
        .hasMessageContaining("exit code 1")
        .hasMessageContaining(ToolchainMain.class.getName());
  }

  /** The end of its input is all that the JVM sees of a killed Maven. */
  @Test
  void endsWhenMavenDoes() throws Exception {
    Process process =
        new ProcessBuilder(
                Jdk.current().java().toString(),
                "-cp",
                System.getProperty("java.class.path"),
                ToolchainMain.class.getName(),
                Goal.Generate.class.getName())
            .start();
    try (PrintWriter out = new PrintWriter(process.outputWriter(StandardCharsets.UTF_8))) {
      out.println(Message.of(Kind.VALUE, new Goal.Generate(SMALL)).line());
    }

    assertThat(process.waitFor()).isEqualTo(1);
  }

  @Test
  void testsAModuleOfItsOwnRelease() throws Exception {
    module = new Workspace(folder, String.valueOf(Runtime.version().feature()), List.of());
    module.add(
        "Sign.java",
        """
        import java.util.List;

        class Sign {
          //@ ensures \\result == List.of(n, 0).getFirst();
          static int of(int n) {
            return switch ((Object) n) { case Integer i -> i; default -> 0; };
          }
        }
        """);
    module.compile();

    run(Jdk.current(), new Goal.Generate(SMALL), JUPITER);

    assertThat(console.text()).contains("1 passed, 0 violated, 0 untested");
  }

  private void run(Jdk jdk, Goal goal, TestRunner runner) throws Exception {
    new ToolchainJvm(jdk, Javac.ownClasspath(), runner, console).run(goal, module.project());
  }
}
