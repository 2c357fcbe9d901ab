package dev.korat.plugin.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.explore.Exploration;
import dev.korat.engine.finitization.Declarations;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Inference;
import dev.korat.engine.finitization.Inferred;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.hook.Subject;
import dev.korat.engine.instrument.Program;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.oracle.Messages;
import dev.korat.engine.oracle.Oracle;
import dev.korat.engine.oracle.QuickOracle;
import dev.korat.engine.oracle.StaticState;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Search;
import dev.korat.engine.search.Validity;
import dev.korat.plugin.Workspace;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A module's targets, linked in this JVM so that a test can judge their inputs one at a time. */
final class InSandbox implements Closeable {
  /** One search of one target, with both oracles. */
  record Run(
      Search search, Candidate candidate, Oracle reference, QuickOracle quick, Monitor monitor) {}

  private final Job job;
  private final Program program;
  private final ModuleCode code;
  private final Map<String, Job.FieldSpec> fields = new HashMap<>();

  InSandbox(Workspace module) throws Exception {
    Preparation preparation = new Preparation(module.compile().project());
    Plan plan = preparation.plan(Settings.defaults());
    assertThat(plan.unchecked()).isEmpty();
    job = plan.job(preparation.compile(plan, Map.of()), 1);
    Path contracts = Path.of(job.module().contracts());
    List<Path> classes = job.module().classes().stream().map(Path::of).toList();
    program = new Program(contracts, classes, List.of()).open();
    code = new ModuleCode(classes, List.of(contracts));
    job.module().fields().forEach(field -> fields.put(field.owner() + "." + field.name(), field));
  }

  List<TargetSpec> targets() {
    return job.targets();
  }

  Run start(TargetSpec target, int scope, boolean resuming) {
    Sandbox sandbox = program.newSandbox();
    Monitor monitor = sandbox.monitor();
    Inference.Methods methods = Exploration.methodsOf(target, sandbox);
    Inferred inferred =
        new Inference(sandbox::type, code, fields::get, Declarations.NONE).infer(target, methods);
    Subject subject = sandbox.link(target.assumptions(), methods.check());
    Validity validity = new Validity(subject, target.assumptions().size(), monitor);
    if (resuming) {
      validity.resume(
          sandbox.resumable(target.assumptions(), code::subtypes, inferred.hasDerivedSlots()),
          target.assumptions().stream().map(TargetSpec.Assumption::inputs).toList(),
          inferred.hasCallbacks());
    }
    Oracle reference =
        new Oracle(
            subject,
            monitor,
            new Messages(
                sandbox,
                target.inputs().stream().map(TargetSpec.Input::name).toList(),
                target.name()),
            StaticState.keep(sandbox, inferred.roots().keptClasses()));
    Candidate candidate = new Candidate(inferred.roots(), Extent.of(scope), monitor);
    return new Run(
        new Search(candidate, validity, monitor),
        candidate,
        reference,
        new QuickOracle(reference, sandbox, target, inferred.roots()),
        monitor);
  }

  @Override
  public void close() throws IOException {
    program.close();
  }
}
