package dev.korat.plugin.generate;

import dev.korat.engine.model.Job;
import dev.korat.engine.model.TargetResult;
import dev.korat.plugin.emit.ClassFiles;
import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.emit.SourceFolder;
import dev.korat.plugin.emit.TestWriter;
import dev.korat.plugin.export.Exported;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Writes the contracts of a plan and the tests of its targets. */
final class Emission implements AutoCloseable {
  private final ClassFiles classes;
  private final TestWriter writer;
  private final Set<String> standIns = new TreeSet<>();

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
    this.classes = classFiles(module);
    this.writer = new TestWriter(framework, classes, folder, counterexampleInfix);
  }

  static ClassFiles classFiles(Job.Module module) throws IOException {
    return new ClassFiles(
        Stream.of(List.of(module.contracts()), module.classes(), module.libraries())
            .flatMap(List::stream)
            .map(Path::of)
            .toList());
  }

  /** Returns how many tests will run. */
  int add(Plan.Entry entry, TargetResult result) throws IOException {
    return add(entry, result, List.of());
  }

  /** The same, but leaves out the passing tests that some exported classes have. */
  int add(Plan.Entry entry, TargetResult result, List<Exported.Tests> exported) throws IOException {
    return writer.add(entry.subject(), result, test -> reliesOnOneOf(exported, test));
  }

  /** Exported classes that stand in for generated tests are among those that have to run. */
  TestWriter.Written finish() throws IOException {
    TestWriter.Written written = writer.finish();
    return new TestWriter.Written(
        written.counterexamples(),
        Stream.concat(written.others().stream(), standIns.stream()).toList());
  }

  private boolean reliesOnOneOf(List<Exported.Tests> exported, String test) {
    Optional<Exported.Tests> home = exported.stream().filter(each -> each.has(test)).findFirst();
    home.ifPresent(found -> standIns.add(found.className()));
    return home.isPresent();
  }

  @Override
  public void close() throws IOException {
    classes.close();
  }
}
