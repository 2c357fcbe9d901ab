package dev.korat.plugin.generate;

import dev.korat.engine.model.Job;
import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.report.Console;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.shard.CodeDigest;
import dev.korat.plugin.shard.ShardException;
import dev.korat.plugin.shard.ShardFile;
import dev.korat.plugin.shard.Shards;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Gives the report, the tests and the verdict of a check that was run in shards. */
public final class Merger {
  private final Project project;
  private final Framework framework;
  private final Console console;

  public Merger(Project project, Framework framework, Console console) {
    this.project = project;
    this.framework = framework;
    this.console = console;
  }

  /** The shards say what was checked. They must have run the code that the module has now. */
  public Report run(Path folder, boolean strict)
      throws GenerationFailure, IOException, InterruptedException {
    Conclusion.clean(project);
    ShardFile merged;
    try {
      merged = Shards.merge(folder);
    } catch (ShardException e) {
      throw new GenerationFailure("Cannot merge. " + e.getMessage());
    }
    Preparation preparation = new Preparation(project);
    Plan plan =
        Plan.of(
            preparation.translate(merged.building().unspecified()),
            merged.scopes(),
            merged.building());
    Job.Module module = preparation.compile(plan);
    Optional<String> difference =
        merged.difference(
            ShardFile.empty(
                CodeDigest.of(module),
                merged.jvmArgs(),
                plan.scopes(),
                merged.building(),
                merged.shard()));
    if (difference.isPresent()) {
      throw new GenerationFailure(
          "Cannot merge. The shards do not match this module: they were run with "
              + difference.get()
              + ".");
    }
    return new Conclusion(project, framework, console).draw(plan, module, merged, strict);
  }
}
