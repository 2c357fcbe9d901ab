package dev.korat.plugin.maven;

import dev.korat.plugin.export.Draft;
import dev.korat.plugin.export.Exported;
import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.generate.Project;
import dev.korat.plugin.launch.Goal;
import dev.korat.plugin.report.Console;
import java.io.IOException;
import java.util.Objects;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/**
 * Writes the tests into {@code src/test/java}, to be committed. They run without this plugin. A
 * file that has been edited is never replaced or deleted.
 */
@Mojo(name = "export", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class ExportMojo extends BudgetsMojo {
  /** Exports nothing, and leaves earlier exports as they are. */
  @Parameter(property = "korat.skip", defaultValue = "false")
  private boolean skip;

  /**
   * Exports only enough tests to reach the branches and spec cases that all of them reach. By
   * default, as the last export did.
   */
  @Parameter(property = "korat.small")
  private @Nullable Boolean small;

  /**
   * Adds assertions of what each call returns or throws now, and of the state that it leaves. By
   * default, as the last export did.
   */
  @Parameter(property = "korat.pin")
  private @Nullable Boolean pin;

  @Override
  void run(MavenModule module, Console console)
      throws GenerationFailure, IOException, InterruptedException {
    if (skip || !module.hasSources()) {
      console.info(skip ? "Korat is skipped." : "No Java sources to test.");
      return;
    }
    Project project = module.project();
    Draft.Choice earlier = new Exported(project.testRoots().get(0), project.encoding()).choice();
    var choice =
        new Draft.Choice(
            Objects.requireNonNullElse(small, earlier.small()),
            Objects.requireNonNullElse(pin, earlier.pin()));
    launch(new Goal.Export(settings(), choice), module, console);
  }
}
