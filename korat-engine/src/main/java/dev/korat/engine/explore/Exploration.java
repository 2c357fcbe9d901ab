package dev.korat.engine.explore;

import dev.korat.engine.finitization.Finitization;
import dev.korat.engine.finitization.Inference;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.hook.Subject;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Bounds;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.Violation;
import dev.korat.engine.oracle.Oracle;
import dev.korat.engine.search.Validity;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Takes one target through all of its passes, in a sandbox of its own. */
public final class Exploration {
  private final TargetSpec target;
  private final Finitization finitization;
  private final Space space;
  private final Trials trials;

  /** Links the target and infers its finitization. */
  public Exploration(TargetSpec target, Sandbox sandbox, Inference inference) {
    this.target = target;
    Class<?> tested = sandbox.type(target.className());
    Executable method = find(sandbox.type(target.declaringClass()));
    this.finitization = inference.infer(tested, method, target.inputs());
    Method check =
        sandbox.method(target.contractClass(), target.checkMethod(), target.inputs().size());
    Subject subject = sandbox.link(target.assumptions(), check);
    Monitor monitor = sandbox.monitor();
    Validity validity = new Validity(subject, target.assumptions().size(), monitor);
    this.space = new Space(finitization.roots(), validity, monitor);
    Oracle oracle = new Oracle(sandbox, target, subject, title(tested, method));
    this.trials = new Trials(oracle, new Shrinker(space, oracle), monitor, target.cases());
  }

  private Executable find(Class<?> owner) {
    for (Method method : owner.getDeclaredMethods()) {
      if (method.getName().equals(target.name())
          && Type.getMethodDescriptor(method).equals(target.descriptor())) {
        return method;
      }
    }
    for (Constructor<?> constructor : owner.getDeclaredConstructors()) {
      if (target.name().equals("<init>")
          && Type.getConstructorDescriptor(constructor).equals(target.descriptor())) {
        return constructor;
      }
    }
    throw new NoSuchMethodError(owner.getName() + "." + target.name() + target.descriptor());
  }

  private static String title(Class<?> tested, Executable method) {
    String name = tested.getSimpleName() + (method instanceof Method ? "." + method.getName() : "");
    return Arrays.stream(method.getParameterTypes())
        .map(Class::getSimpleName)
        .collect(Collectors.joining(", ", name + "(", ")"));
  }

  public TargetResult run() {
    long start = System.nanoTime();
    Bounds bounds = target.bounds();
    long sampleBudget = bounds.maxInputs() / 4;
    Scopes scopes = new Scopes(space, trials, bounds, bounds.maxInputs() - sampleBudget);
    scopes.run();
    Shapes shapes = new Shapes(space, trials);
    if (bounds.scope() == null && !scopes.isComplete()) {
      shapes.run(scopes.scope(), sampleBudget);
    }
    boolean refused = bounds.scope() != null && scopes.scope() < bounds.scope();
    var counts =
        new TargetResult.Counts(
            refused ? scopes.inputsFound() : scopes.inputs(),
            trials.runs() - scopes.inputs(),
            scopes.candidates() + shapes.candidates(),
            space.validity().undefined(),
            space.validity().unfinished(),
            trials.inconclusive());
    List<Violation> violations = trials.findings.violations();
    return new TargetResult(
        refused ? refusal(scopes) : violations.isEmpty() ? whyUntested() : null,
        scopes.scope(),
        !refused && scopes.isExhaustive(),
        counts,
        refused ? List.of() : trials.tests(),
        violations,
        trials.inputsPerCase(),
        finitization.notes(),
        (System.nanoTime() - start) / 1e9);
  }

  private String refusal(Scopes scopes) {
    String size =
        scopes.inputsFound() > target.bounds().maxTests()
            ? "has more than " + target.bounds().maxTests() + " inputs"
            : "is too large to search";
    return "scope %d %s; the largest that could be finished is %d"
        .formatted(target.bounds().scope(), size, scopes.scope());
  }

  private @Nullable String whyUntested() {
    if (trials.runs() > trials.inconclusive()) {
      return null;
    }
    if (trials.runs() > 0) {
      return "the call or its contract was too slow on every input; narrow the precondition or the quantifiers";
    }
    OptionalInt culprit = space.validity().lastToReject();
    if (culprit.isEmpty()) {
      return "no input can be built in the scopes that were tried; raise the scope";
    }
    Throwable thrown = space.validity().firstThrown();
    return "no valid input: no candidate got past "
        + target.assumptions().get(culprit.getAsInt()).description()
        + (thrown == null ? "" : " (some ended in " + thrown.getClass().getSimpleName() + ")");
  }
}
