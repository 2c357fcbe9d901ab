package dev.korat.plugin.generate;

import dev.korat.engine.model.Serialized;
import dev.korat.plugin.cache.Digest;
import dev.korat.plugin.cache.Stamp;
import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.emit.TestWriter;
import dev.korat.plugin.export.Exported;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells whether anything has changed since {@code generate} last ran to its end. */
final class LastRun {
  private final Project project;
  private final Settings settings;
  private final Path file;

  /** Taken before the sources are read, so that an edit during the run shows in the next one. */
  private final String sources;

  private @Nullable String inputs;

  LastRun(Project project, Settings settings, Exported exported) throws IOException {
    this.project = project;
    this.settings = settings;
    this.file = project.cache().resolve("stamp");
    this.sources =
        new Digest()
            .addFiles(project.sourceRoots())
            .addFiles(new TestSources(project).usedRoots())
            .add(exported.digest())
            .text();
  }

  /** What that run left, if a new one would leave the same and it is all still there. */
  Optional<Stamp> ifUnchanged(TestRunner runner) throws GenerationFailure, IOException {
    Stamp stamp = Stamp.read(file).orElse(null);
    boolean same =
        stamp != null
            && stamp.sources().equals(sources)
            && stamp.inputs().equals(inputs())
            && stamp.framework().equals(runner.framework().name())
            && stamp.outputs().equals(outputs());
    return same ? Optional.ofNullable(stamp) : Optional.empty();
  }

  void replace(
      Framework framework, TestWriter.Written tests, List<String> warnings, List<String> stale)
      throws IOException {
    Serialized.write(
        new Stamp(
            sources,
            inputs(),
            outputs(),
            framework.name(),
            tests.counterexamples(),
            tests.others(),
            warnings,
            stale),
        file);
  }

  /**
   * A module with no contracts never comes to this, and so does not pay for reading its classes.
   */
  private String inputs() throws IOException {
    if (inputs == null) {
      inputs =
          Digest.ofTools()
              .add(List.of(project.base(), project.sourceRoots(), project.encoding()))
              .add(settings.withoutThreadCount())
              .addFiles(project.classpath())
              .text();
    }
    return inputs;
  }

  private String outputs() throws IOException {
    return new Digest()
        .addFiles(List.of(project.generatedTests(), project.report(), project.page()))
        .text();
  }
}
