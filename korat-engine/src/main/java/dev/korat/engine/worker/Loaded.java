package dev.korat.engine.worker;

import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.finitization.Declarations;
import dev.korat.engine.finitization.Inference;
import dev.korat.engine.instrument.Program;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Job;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The user's code, opened for analysis and for loading. Shared by all threads. */
public final class Loaded implements Closeable {
  private final Program program;
  private final ModuleCode code;
  private final Map<String, Job.FieldSpec> fields = new HashMap<>();
  final Finitizations finitizations;

  public Loaded(Job.Module module) {
    this(
        Path.of(module.contracts()),
        paths(module.classes()),
        paths(module.libraries()),
        module.finitizations());
    module.fields().forEach(field -> fields.put(field.owner() + "." + field.name(), field));
  }

  Loaded(
      Path contracts, List<Path> classes, List<Path> libraries, List<String> finitizationClasses) {
    this.program = new Program(contracts, classes, libraries);
    this.code = new ModuleCode(classes, List.of(contracts));
    this.finitizations = new Finitizations(program.newSandbox(), finitizationClasses);
  }

  private static List<Path> paths(List<String> names) {
    return names.stream().map(Path::of).toList();
  }

  Sandbox newSandbox() {
    return program.newSandbox();
  }

  Inference inference(Sandbox sandbox, Declarations declarations) {
    return new Inference(sandbox::type, code, fields::get, declarations);
  }

  /** With only a predicate to go by, any field may be null, and the predicate decides. */
  Inference inferenceForPredicate(Sandbox sandbox, Declarations declarations) {
    return new Inference(
        sandbox::type,
        code,
        key -> fields.getOrDefault(key, new Job.FieldSpec("", "", true, true)),
        declarations);
  }

  @Override
  public void close() throws IOException {
    program.close();
  }
}
