package dev.korat.plugin.maven;

import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.report.Console;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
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

  List<String> jvmArgs() throws GenerationFailure {
    return Parameters.jvmArgs(jvmArgs);
  }
}
