package dev.korat.plugin.generate;

import dev.korat.engine.model.Job;
import dev.korat.engine.model.TargetResult;
import dev.korat.plugin.emit.ClassFiles;
import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.emit.SourceFolder;
import dev.korat.plugin.emit.TestWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes the contracts of a plan and the tests of its targets. */
final class Emission implements AutoCloseable {
  private final ClassFiles classes;
  private final TestWriter writer;

  Emission(
      Plan plan,
      Job.Module module,
      Framework framework,
      SourceFolder folder,
      String counterexampleInfix)
      throws IOException {
    for (Map.Entry<String, String> source : plan.contracts().sources().entrySet()) {
      folder.write(source.getKey(), source.getValue());
    }
    this.classes =
        new ClassFiles(
            Stream.of(List.of(module.contracts()), module.classes(), module.libraries())
                .flatMap(List::stream)
                .map(Path::of)
                .toList());
    this.writer = new TestWriter(framework, classes, folder, counterexampleInfix);
  }

  /** Returns how many tests will run. */
  int add(Plan.Entry entry, TargetResult result) throws IOException {
    return writer.add(entry.subject(), result);
  }

  TestWriter.Written finish() throws IOException {
    return writer.finish();
  }

  @Override
  public void close() throws IOException {
    classes.close();
  }
}
