package dev.korat.plugin.maven;

import dev.korat.plugin.generate.Census;
import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.launch.Goal;
import dev.korat.plugin.report.Console;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Counts, and on request prints, the structures that one predicate accepts. */
@Mojo(name = "enumerate", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class EnumerateMojo extends KoratMojo {

  /** The class, in the main or the test sources, by its simple or its qualified name. */
  @Parameter(property = "korat.class", alias = "class", required = true)
  private String className;

  /** The numbers that the finitization method is called with, separated by commas. */
  @Parameter(property = "korat.args")
  private @Nullable String args;

  /** The boolean method that accepts the valid structures. By default the invariant, or repOK. */
  @Parameter(property = "korat.predicate")
  private @Nullable String predicate;

  /** The finitization method, or {@code Class#method}. By default "fin" and the class's name. */
  @Parameter(property = "korat.finitization")
  private @Nullable String finitization;

  /** At most so many objects of each class, lengths up to it, and small values to match. */
  @Parameter(property = "korat.scope")
  private @Nullable Integer scope;

  /** Prints each structure, and keeps them in {@code target/korat/structures.txt}. */
  @Parameter(property = "korat.print", defaultValue = "false")
  private boolean print;

  /** Stops after so many structures. */
  @Parameter(property = "korat.limit")
  private @Nullable Long limit;

  /** How many threads count. By default one for each core. Printing and a limit use one. */
  @Parameter(property = "korat.threads")
  private @Nullable Integer threads;

  @Override
  void run(MavenModule module, Console console)
      throws GenerationFailure, IOException, InterruptedException {
    if (module.leavesToAnother(className)) {
      console.info(className + " is in another module.");
      return;
    }
    long most = Objects.requireNonNullElse(limit, Long.MAX_VALUE);
    var request =
        new Census.Request(
            className,
            arguments(),
            predicate,
            finitization,
            scope,
            print,
            most,
            Parameters.threads(threads),
            jvmArgs());
    launch(new Goal.Enumerate(request), module, console);
  }

  private List<Integer> arguments() throws GenerationFailure {
    try {
      return args == null || args.isBlank()
          ? List.of()
          : Stream.of(args.split(",", -1)).map(String::strip).map(Integer::valueOf).toList();
    } catch (NumberFormatException e) {
      throw new GenerationFailure(
          "args is '" + args + "'; it must be integers with commas between them.");
    }
  }
}
