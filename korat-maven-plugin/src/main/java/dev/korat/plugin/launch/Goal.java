package dev.korat.plugin.launch;

import dev.korat.engine.model.Shard;
import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.export.Draft;
import dev.korat.plugin.generate.Census;
import dev.korat.plugin.generate.Checker;
import dev.korat.plugin.generate.Exporter;
import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.generate.Generator;
import dev.korat.plugin.generate.Merger;
import dev.korat.plugin.generate.Project;
import dev.korat.plugin.generate.Settings;
import dev.korat.plugin.generate.Skeletons;
import dev.korat.plugin.generate.TestRunner;
import dev.korat.plugin.report.Console;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The work of one goal as plain data, which another JVM can be given. */
public sealed interface Goal {

  void run(Project project, TestRunner runner, Console console)
      throws GenerationFailure, IOException, InterruptedException;

  /** Does the work in this JVM. */
  default void runHere(Project project, TestRunner runner, Console console)
      throws GenerationFailure, IOException, InterruptedException {
    try {
      run(project, runner, console);
    } catch (UnsupportedClassVersionError e) {
      throw new GenerationFailure(String.valueOf(e.getMessage()));
    }
  }

  record Generate(Settings settings) implements Goal {
    @Override
    public void run(Project project, TestRunner runner, Console console)
        throws GenerationFailure, IOException, InterruptedException {
      new Generator(project, settings, runner, console).run();
    }
  }

  record Export(Settings settings, Draft.Choice choice) implements Goal {
    @Override
    public void run(Project project, TestRunner runner, Console console)
        throws GenerationFailure, IOException, InterruptedException {
      new Exporter(project, settings, choice, runner, console).run();
    }
  }

  record Check(Settings settings, Framework framework, @Nullable Shard shard) implements Goal {
    @Override
    public void run(Project project, TestRunner runner, Console console)
        throws GenerationFailure, IOException, InterruptedException {
      new Checker(project, settings, framework, console).run(shard);
    }
  }

  record Merge(Framework framework, Path shards, boolean strict) implements Goal {
    @Override
    public void run(Project project, TestRunner runner, Console console)
        throws GenerationFailure, IOException, InterruptedException {
      new Merger(project, framework, console).run(shards, strict);
    }
  }

  record Enumerate(Census.Request request) implements Goal {
    @Override
    public void run(Project project, TestRunner runner, Console console)
        throws GenerationFailure, IOException, InterruptedException {
      new Census(project, console).run(request);
    }
  }

  record Skeleton(String className, List<String> jvmArgs, List<String> builtBy) implements Goal {
    @Override
    public void run(Project project, TestRunner runner, Console console)
        throws GenerationFailure, IOException, InterruptedException {
      new Skeletons(project, console).write(className, jvmArgs, builtBy);
    }
  }
}
