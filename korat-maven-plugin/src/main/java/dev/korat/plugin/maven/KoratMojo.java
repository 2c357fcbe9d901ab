package dev.korat.plugin.maven;

import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.launch.Goal;
import dev.korat.plugin.launch.Jdk;
import dev.korat.plugin.launch.ToolchainJvm;
import dev.korat.plugin.report.Console;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;
import org.jspecify.annotations.Nullable;

/** What all goals have: the module, the worker's options, and the way in which they fail. */
abstract class KoratMojo extends AbstractMojo {

  /** Options for the JVM that runs the code under test, separated by spaces. */
  @Parameter(property = "korat.jvmArgs")
  private @Nullable String jvmArgs;

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  private MavenProject project;

  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  private MavenSession session;

  @Parameter(defaultValue = "${plugin}", readonly = true, required = true)
  private PluginDescriptor plugin;

  @Inject private ToolchainManager toolchains;

  abstract void run(MavenModule module, Console console)
      throws GenerationFailure, IOException, InterruptedException;

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    try {
      run(
          new MavenModule(project, session),
          new LogConsole(
              getLog(),
              session.getRequest().isInteractiveMode() && getLog().isInfoEnabled()
                  ? System.out
                  : null));
    } catch (GenerationFailure e) {
      throw new MojoFailureException(e.getMessage(), e);
    } catch (IOException | UncheckedIOException e) {
      throw new MojoExecutionException(
          "Korat could not finish. " + Console.printable(e.toString()), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new MojoExecutionException("Korat was interrupted.", e);
    }
  }

  /** Does a goal's work on the JDK that suits the module. */
  void launch(Goal goal, MavenModule module, Console console)
      throws GenerationFailure, IOException, InterruptedException {
    Surefire surefire = module.surefire(console);
    Jdk jdk = new Toolchains(toolchains, session, console).choose(surefire, module.compiler());
    if (jdk.equals(Jdk.current())) {
      goal.runHere(module.project(), surefire, console);
    } else {
      List<Path> classpath = plugin.getArtifacts().stream().map(a -> a.getFile().toPath()).toList();
      new ToolchainJvm(jdk, classpath, surefire, console).run(goal, module.project());
    }
  }

  List<String> jvmArgs() throws GenerationFailure {
    List<String> options = new ArrayList<>(new MavenModule(project, session).jvmArgs());
    options.addAll(Parameters.jvmArgs(jvmArgs));
    return options;
  }
}
