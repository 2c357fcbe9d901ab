package dev.korat.plugin.maven;

import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.generate.Generator;
import dev.korat.plugin.generate.Project;
import dev.korat.plugin.launch.Goal;
import dev.korat.plugin.report.Console;
import java.io.IOException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Tries every method that has a JML contract on every small input, and writes the inputs as JUnit
 * tests to {@code target/generated-test-sources/korat}. A violation becomes a failing test.
 */
@Mojo(
    name = "generate",
    defaultPhase = LifecyclePhase.GENERATE_TEST_SOURCES,
    requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
public final class GenerateMojo extends BudgetsMojo {

  /** Generates nothing, and removes the tests of earlier runs. */
  @Parameter(property = "korat.skip", defaultValue = "false")
  private boolean skip;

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
      launch(new Goal.Generate(settings()), module, console);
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
