package dev.korat.plugin.maven;

import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import dev.korat.plugin.launch.Goal;
import dev.korat.plugin.report.Console;
import java.io.IOException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/**
 * Runs every method that has a JML contract on every input of a scope, however many there are. A
 * violation fails the build, and is written as a test to {@code target/korat/counterexamples}.
 */
@Mojo(
    name = "check",
    defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class CheckMojo extends TargetsMojo {
  /** Checks nothing. */
  @Parameter(property = "korat.skip", defaultValue = "false")
  private boolean skip;

  /** At most so many objects of each class and cells in each array. Each target needs one. */
  @Parameter(property = "korat.scope")
  private @Nullable Integer scope;

  /** Runs one share of the check, such as {@code 3/16}, and stores its result for {@code merge}. */
  @Parameter(property = "korat.shard")
  private @Nullable String shard;

  @Override
  void run(MavenModule module, Console console)
      throws GenerationFailure, IOException, InterruptedException {
    if (skip || !module.hasSources()) {
      console.info(skip ? "Korat is skipped." : "No Java sources to check.");
      return;
    }
    Settings settings = settings(new Limits(scope, null, null));
    launch(new Goal.Check(settings, module.framework(), Parameters.shard(shard)), module, console);
  }
}
