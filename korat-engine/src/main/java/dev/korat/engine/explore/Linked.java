package dev.korat.engine.explore;

import dev.korat.engine.finitization.Inference;
import dev.korat.engine.finitization.Inferred;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.hook.Subject;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.oracle.Messages;
import dev.korat.engine.oracle.Oracle;
import dev.korat.engine.oracle.StaticState;
import dev.korat.engine.search.Validity;
import dev.korat.engine.spec.Names;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;

/** A target that is ready to be searched and judged in one sandbox. */
record Linked(Inferred finitization, Space space, Oracle oracle) {
  static Linked of(TargetSpec target, Sandbox sandbox, Inference inference, Resuming resuming) {
    Inference.Methods methods = Exploration.methodsOf(target, sandbox);
    Inferred finitization = inference.infer(target, methods);
    if (target.general()) {
      // The general contracts relate distinct objects, however few calls have made them.
      finitization.roots().states().forEach(states -> states.provideFor(finitization.roots()));
    }
    Subject subject = sandbox.link(target.assumptions(), methods.check());
    Monitor monitor = sandbox.monitor();
    Validity validity = resuming.validity(sandbox, subject, target.assumptions(), finitization);
    Messages messages =
        new Messages(
            sandbox,
            target.inputs().stream().map(TargetSpec.Input::name).toList(),
            title(target, sandbox));
    Runnable rollBack = StaticState.keep(sandbox, finitization.roots().keptClasses());
    return new Linked(
        finitization,
        new Space(finitization.roots(), validity, monitor),
        new Oracle(subject, monitor, messages, rollBack));
  }

  static String title(TargetSpec target, Sandbox sandbox) {
    Class<?> tested = sandbox.type(target.className());
    Executable method = Exploration.methodsOf(target, sandbox).tested();
    StringBuilder title = new StringBuilder(Names.signature(method));
    Class<?> outer = method instanceof Method ? tested : tested.getDeclaringClass();
    for (; outer != null; outer = outer.getDeclaringClass()) {
      title.insert(0, outer.getSimpleName() + ".");
    }
    return title.toString();
  }
}
