package dev.korat.plugin.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.plugin.TestRun;
import dev.korat.plugin.Workspace;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.data.SessionInfoStore;
import org.jacoco.core.instr.Instrumenter;
import org.jacoco.core.runtime.LoggerRuntime;
import org.jacoco.core.runtime.RuntimeData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Measures the exported tests of the examples with JaCoCo, apart from the worker's own probes. */
class SmallSetTest {
  private static final Settings SETTINGS = Workspace.settings(new Limits(null, null, 5_000L));

  /** The number of tests that ran, and the covered branches of each method. */
  private record Measured(int tests, Map<String, Integer> branches) {}

  @Test
  void isATenthAtMostAndCoversTheSameBranches(@TempDir Path folder) throws Exception {
    Workspace module = new Workspace(folder).addAll(Path.of("../src/it/examples/src/main/java"));
    module.export(SETTINGS, new Draft.Choice(false, false));
    Measured whole = measure(module);
    module.export(SETTINGS, new Draft.Choice(true, false));
    Measured small = measure(module);

    assertThat(small.tests()).isLessThanOrEqualTo(whole.tests() / 10);
    assertThat(small.branches()).isEqualTo(whole.branches());
    assertThat(small.branches().values().stream().mapToInt(n -> n).sum()).isGreaterThan(100);
  }

  private static Measured measure(Workspace module) throws Exception {
    Path classes = module.project().classes();
    LoggerRuntime runtime = new LoggerRuntime();
    try (Stream<Path> all = Files.walk(classes)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        Files.write(file, new Instrumenter(runtime).instrument(Files.readAllBytes(file), ""));
      }
    }
    RuntimeData data = new RuntimeData();
    runtime.startup(data);
    TestRun run;
    try {
      run = module.runTests(module.project().testRoots().get(0));
    } finally {
      runtime.shutdown();
    }
    assertThat(run.failures()).isEmpty();
    ExecutionDataStore hits = new ExecutionDataStore();
    data.collect(hits, new SessionInfoStore(), false);
    module.compile();
    return new Measured(run.passed().size(), branches(hits, classes));
  }

  private static Map<String, Integer> branches(ExecutionDataStore hits, Path classes)
      throws Exception {
    CoverageBuilder coverage = new CoverageBuilder();
    new Analyzer(hits, coverage).analyzeAll(classes.toFile());
    Map<String, Integer> branches = new TreeMap<>();
    for (var type : coverage.getClasses()) {
      for (var method : type.getMethods()) {
        branches.put(
            type.getName() + "." + method.getName() + method.getDesc(),
            method.getBranchCounter().getCoveredCount());
      }
    }
    return branches;
  }
}
