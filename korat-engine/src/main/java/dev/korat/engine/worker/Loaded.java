package dev.korat.engine.worker;

import dev.korat.engine.analysis.MethodId;
import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.finitization.Declarations;
import dev.korat.engine.finitization.Inference;
import dev.korat.engine.finitization.Inferred;
import dev.korat.engine.finitization.Repertoire;
import dev.korat.engine.finitization.ResolvedType;
import dev.korat.engine.hook.Subject;
import dev.korat.engine.instrument.Program;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Api;
import dev.korat.engine.model.Bounds;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.Question;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.Way;
import dev.korat.engine.search.Validity;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The user's code, opened for analysis and for loading. Shared by all threads. */
public final class Loaded implements Closeable {
  private final Program program;
  private final Program probed;
  private final Program traced;
  private final Program shadowed;
  private final Map<String, Api> apis = new HashMap<>();
  private final Map<String, Way> ways = new HashMap<>();
  private final ModuleCode code;
  private final Map<String, Job.FieldSpec> fields = new HashMap<>();
  final Finitizations finitizations;
  final Walks walks = new Walks(this);

  public Loaded(Job.Module module) {
    this(module, true);
  }

  /**
   * The searches of a job are short, and would not earn back the cost of rewriting for resuming.
   */
  Loaded(Job.Module module, boolean resuming) {
    this(
        Path.of(module.contracts()),
        paths(module.classes()),
        paths(module.libraries()),
        module.finitizations(),
        resuming);
    module.fields().forEach(field -> fields.put(field.owner() + "." + field.name(), field));
    module.apis().forEach(api -> apis.put(api.className(), api));
    ways.putAll(module.ways());
  }

  Loaded(
      Path contracts,
      List<Path> classes,
      List<Path> libraries,
      List<String> finitizationClasses,
      boolean resuming) {
    this.program = new Program(contracts, classes, libraries);
    if (resuming && !Boolean.getBoolean("korat.rerun")) {
      program.open();
    }
    this.probed = program.probed();
    this.traced = program.traced();
    this.shadowed = program.shadowed();
    this.code = new ModuleCode(classes, List.of(contracts));
    this.finitizations = new Finitizations(program.newSandbox(), finitizationClasses);
  }

  private static List<Path> paths(List<String> names) {
    return names.stream().map(Path::of).toList();
  }

  Sandbox newProbedSandbox() {
    return probed.newSandbox();
  }

  Sandbox newTracedSandbox() {
    return traced.newSandbox();
  }

  Sandbox newShadowedSandbox() {
    return shadowed.newSandbox();
  }

  ModuleCode module() {
    return code;
  }

  Api api(String className) {
    return apis.getOrDefault(className, Api.of(className));
  }

  @Nullable Way way(String className) {
    return ways.get(className);
  }

  Sandbox newSandbox() {
    return program.newSandbox();
  }

  /** Runs the assumptions by resuming them, as far as they allow it. */
  Validity validity(
      Sandbox sandbox,
      Subject subject,
      List<TargetSpec.Assumption> assumptions,
      Inferred inferred) {
    Validity validity = new Validity(subject, assumptions.size(), sandbox.monitor());
    List<List<Integer>> inputs = assumptions.stream().map(TargetSpec.Assumption::inputs).toList();
    validity.resume(
        sandbox.resumable(assumptions, code::subtypes, inferred.hasDerivedSlots()),
        inputs,
        inferred.hasCallbacks());
    return validity;
  }

  Inference inference(Sandbox sandbox, Declarations declarations) {
    return new Inference(sandbox::type, code, fields::get, declarations);
  }

  /** With the finitization that the tests of the target use. */
  Inference inference(Sandbox sandbox, TargetSpec target) {
    return inference(sandbox, target, question -> {});
  }

  /** The same, and the listener is told what the inference rests on. */
  Inference inference(Sandbox sandbox, TargetSpec target, Consumer<Question> listener) {
    return inference(sandbox, target.className(), target.bounds(), listener);
  }

  private Inference inference(
      Sandbox sandbox, String className, Bounds bounds, Consumer<Question> listener) {
    Declarations declarations = finitizations.forTests(sandbox, className, bounds.scope());
    return new Inference(sandbox::type, code.telling(listener), fields::get, declarations)
        .with(Walker.of(this, sandbox, bounds, listener));
  }

  /** The calls of a class, whose arguments its own finitization bounds. */
  Repertoire repertoire(
      Sandbox sandbox, ResolvedType type, List<MethodId> users, Consumer<Question> listener) {
    return inference(sandbox, type.raw().getName(), new Bounds(null, 0, 0), listener)
        .repertoire(type, users);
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
