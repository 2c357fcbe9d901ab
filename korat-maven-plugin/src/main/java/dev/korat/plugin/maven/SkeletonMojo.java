package dev.korat.plugin.maven;

import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.launch.Goal;
import dev.korat.plugin.report.Console;
import java.io.IOException;
import java.util.List;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/**
 * Writes the inferred finitization of a class into the test sources, to be edited. It never
 * overwrites a file.
 */
@Mojo(name = "skeleton", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class SkeletonMojo extends KoratMojo {

  /** The class, by its simple or its qualified name. */
  @Parameter(property = "korat.class", alias = "class", required = true)
  private String className;

  /** How objects are built, as for {@code generate}. */
  @Parameter(property = "korat.builtBy")
  private @Nullable List<String> builtBy;

  @Override
  void run(MavenModule module, Console console)
      throws GenerationFailure, IOException, InterruptedException {
    if (module.leavesToAnother(className)) {
      console.info(className + " is in another module.");
      return;
    }
    launch(new Goal.Skeleton(className, jvmArgs(), Parameters.patterns(builtBy)), module, console);
  }
}
