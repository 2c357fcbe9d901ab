package dev.korat.plugin.maven;

import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.launch.Goal;
import dev.korat.plugin.report.Console;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Joins the results of all the shards of a check, and ends as one unsharded check would have. */
@Mojo(name = "merge", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class MergeMojo extends KoratMojo {
  /** The folder that has the results, at any depth. By default {@code target/korat/shards}. */
  @Parameter(property = "korat.shards")
  private @Nullable File shards;

  /** Fails the build on an untested target, an unreached spec case or an unchecked clause. */
  @Parameter(property = "korat.strict", defaultValue = "false")
  private boolean strict;

  @Override
  void run(MavenModule module, Console console)
      throws GenerationFailure, IOException, InterruptedException {
    if (!module.hasSources()) {
      console.info("No Java sources, so nothing to merge.");
      return;
    }
    Path folder = shards == null ? module.project().shards() : shards.toPath();
    launch(new Goal.Merge(module.framework(), folder, strict), module, console);
  }
}
