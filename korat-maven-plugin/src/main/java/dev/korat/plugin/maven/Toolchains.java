package dev.korat.plugin.maven;

import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.launch.Jdk;
import dev.korat.plugin.report.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.toolchain.ToolchainManager;

/** Finds the JDKs that Surefire and the compiler use, by their own rules, and picks one. */
record Toolchains(ToolchainManager manager, MavenSession session, Console console) {
  private static final String JDK = "jdk";

  /** The JDK of the tests if it will do, because their verdicts must be those of the search. */
  Jdk choose(Surefire surefire, CompilerPlugin compiler)
      throws GenerationFailure, IOException, InterruptedException {
    Jdk tests = find(surefire.jvm(), surefire.toolchain());
    Jdk own = Jdk.current();
    Jdk chosen = tests;
    if (!tests.suits(compiler.release())) {
      chosen =
          own.suits(compiler.release()) ? own : find(compiler.executable(), compiler.toolchain());
    }
    if (!chosen.suits(compiler.release())) {
      chosen = own;
    }
    if (!chosen.equals(tests)) {
      console.info(
          "The tests run on Java %d, where Korat cannot search. It uses JDK %d: %s"
              .formatted(tests.version(), chosen.version(), chosen.java()));
    } else if (!chosen.equals(own)) {
      console.info(
          "Korat uses the JDK %d of the tests: %s".formatted(tests.version(), tests.java()));
    }
    return chosen;
  }

  private Jdk find(Optional<String> executable, Map<String, String> requirements)
      throws GenerationFailure, IOException, InterruptedException {
    Optional<Path> program =
        executable
            .map(Path::of)
            .filter(Files::isRegularFile)
            .or(() -> launcherOfToolchain(requirements));
    return program.isPresent() ? Jdk.of(program.get()) : Jdk.current();
  }

  private Optional<Path> launcherOfToolchain(Map<String, String> requirements) {
    return Optional.of(requirements)
        .filter(wanted -> !wanted.isEmpty())
        .flatMap(wanted -> manager.getToolchains(session, JDK, wanted).stream().findFirst())
        .or(() -> Optional.ofNullable(manager.getToolchainFromBuildContext(JDK, session)))
        .map(toolchain -> toolchain.findTool("java"))
        .map(Path::of);
  }
}
