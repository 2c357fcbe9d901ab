package dev.korat.plugin.generate;

import dev.korat.engine.model.Job;
import dev.korat.engine.model.Mailbox;
import dev.korat.engine.model.Skeleton;
import dev.korat.plugin.emit.SkeletonWriter;
import dev.korat.plugin.fork.Mistake;
import dev.korat.plugin.fork.WorkerJvm;
import dev.korat.plugin.report.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;

/** Writes the inferred finitization of a class into the test sources, for the user to edit. */
public final class Skeletons {
  private final Project project;
  private final Console console;

  public Skeletons(Project project, Console console) {
    this.project = project;
    this.console = console;
  }

  /** Returns the new file. */
  public Path write(String name, List<String> jvmArgs, List<String> builtBy)
      throws GenerationFailure, IOException, InterruptedException {
    Preparation preparation = new Preparation(project);
    String className = preparation.binaryName(name);
    SkeletonWriter writer = new SkeletonWriter(className);
    Path file = project.testRoots().get(0).resolve(writer.path());
    if (Files.exists(file)) {
      throw new GenerationFailure(
          file + " exists already, and is left as it is. Move it away to get a new one.");
    }
    Plan plan = preparation.plan(Settings.defaults().builtBy(builtBy)).only(className);
    if (plan.entries().isEmpty()) {
      throw new GenerationFailure(
          className + " has no contract and no repOK(), so it has no inputs to bound.");
    }
    Job job = plan.job(preparation.compile(plan, Map.of()), 1);
    try {
      Skeleton.Result result =
          WorkerJvm.ask(
              jvmArgs,
              1,
              new Skeleton(job),
              Skeleton.Result.class,
              new Mailbox(project.work().resolve("worker")));
      Files.createDirectories(file.getParent());
      Files.writeString(
          file, writer.source(result), project.encoding(), StandardOpenOption.CREATE_NEW);
    } catch (Mistake e) {
      throw new GenerationFailure(
          "Cannot infer a finitization of " + className + ". " + e.getMessage());
    }
    console.info("Wrote " + file);
    if (!project.hasEngine()) {
      console.warn(
          "It needs dev.korat:korat-engine, in the version of the plugin, as a test dependency.");
    }
    return file;
  }
}
