package dev.korat.plugin.maven;

import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.generate.Generator;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Project;
import dev.korat.plugin.launch.Goal;
import dev.korat.plugin.report.Console;
import java.io.IOException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/**
 * Tries every method that has a JML contract on every small input, and writes the inputs as JUnit
 * tests to {@code target/generated-test-sources/korat}. A violation becomes a failing test.
 */
@Mojo(
    name = "generate",
    defaultPhase = LifecyclePhase.GENERATE_TEST_SOURCES,
    requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
public final class GenerateMojo extends TargetsMojo {

  /** Generates nothing, and removes the tests of earlier runs. */
  @Parameter(property = "korat.skip", defaultValue = "false")
  private boolean skip;

  /**
   * Writes a test for every input with at most this many objects of each class and cells in each
   * array, and tries no others. By default the scope grows until a budget ends.
   */
  @Parameter(property = "korat.scope")
  private @Nullable Integer scope;

  /**
   * How many tests to write for each target when no scope is set. By default 200, and fewer in a
   * module with more than 50 targets.
   */
  @Parameter(property = "korat.maxTests")
  private @Nullable Integer maxTests;

  /** How many inputs to check for each target when no scope is set. By default 100,000. */
  @Parameter(property = "korat.maxInputs")
  private @Nullable Long maxInputs;

  @Override
  void run(MavenModule module, Console console)
      throws GenerationFailure, IOException, InterruptedException {
    Surefire surefire = module.surefire(console);
    Project folders = module.project();
    if (skip || surefire.isSkipped()) {
      console.info(skip ? "Korat is skipped." : "Tests are skipped, so none are generated.");
      Generator.clean(folders);
    } else if (module.hasSources()) {
      module.requireCompiled();
      launch(new Goal.Generate(settings(new Limits(scope, maxTests, maxInputs))), module, console);
      module.addTestSources(folders.generatedTests());
      if (MavenModule.hasTestsIn(folders.generatedTests()) && surefire.usesModulePath()) {
        ModulePath.writeOpenings(folders).ifPresent(surefire::addOptions);
      }
    } else {
      console.info("No Java sources to test.");
      Generator.clean(folders);
    }
  }
}
