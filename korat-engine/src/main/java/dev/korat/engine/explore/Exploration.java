package dev.korat.engine.explore;

import dev.korat.engine.finitization.Inference;
import dev.korat.engine.finitization.Inferred;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Bounds;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.Violation;
import dev.korat.engine.oracle.Oracle;
import dev.korat.engine.spec.Names;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes one target through all of its passes, in a sandbox of its own. */
public final class Exploration {
  /**
   * Each of the three sampling passes gets one share of the inputs, and the scopes get the rest.
   */
  private static final int SHARES = 8;

  private final TargetSpec target;
  private final Inferred finitization;
  private final Space space;
  private final Trials trials;

  /** Links the target and infers its finitization. */
  public Exploration(TargetSpec target, Sandbox sandbox, Inference inference) {
    this.target = target;
    Linked linked = Linked.of(target, sandbox, inference, Resuming.NEVER);
    this.finitization = linked.finitization();
    this.space = linked.space();
    this.trials = new Trials(space, linked.oracle(), target.cases());
  }

  public static Inference.Methods methodsOf(TargetSpec target, Sandbox sandbox) {
    Class<?> owner = sandbox.type(target.declaringClass());
    String key = target.name() + target.descriptor();
    Executable tested =
        Stream.<Executable>concat(
                Stream.of(owner.getDeclaredMethods()), Stream.of(owner.getDeclaredConstructors()))
            .filter(member -> Names.key(member).equals(key))
            .findFirst()
            .orElseThrow(() -> new NoSuchMethodError(owner.getName() + "." + key));
    Method check =
        sandbox.method(target.contractClass(), target.checkMethod(), target.inputs().size());
    return new Inference.Methods(
        tested, check, target.assumptions().stream().map(sandbox::method).toList());
  }

  public TargetResult run() {
    long start = System.nanoTime();
    Bounds bounds = target.bounds();
    long share = bounds.maxInputs() / SHARES;
    Scopes scopes = new Scopes(space, trials, bounds, bounds.maxInputs() - 3 * share);
    scopes.run();
    long sampledCandidates = bounds.scope() == null ? sample(scopes, share) : 0;
    Oracle.refuseHarm(space.monitor());
    boolean refused = bounds.scope() != null && scopes.scope() < bounds.scope();
    var counts =
        new TargetResult.Counts(
            refused ? scopes.inputsFound() : scopes.inputs(),
            trials.runs() - scopes.inputs(),
            scopes.candidates() + sampledCandidates,
            space.validity().undefined(),
            space.validity().unfinished(),
            trials.inconclusive());
    List<Violation> violations = trials.findings.violations();
    return new TargetResult(
        refused ? refusal(scopes) : violations.isEmpty() ? whyUntested(counts) : null,
        scopes.scope(),
        !refused && scopes.isExhaustive(),
        counts,
        refused ? List.of() : trials.tests(),
        violations,
        trials.inputsPerCase(),
        finitization.notes(),
        (System.nanoTime() - start) / 1e9);
  }

  /** Runs the passes beyond the finished scope, and returns how many candidates they tried. */
  private long sample(Scopes scopes, long inputsEach) {
    Allowance shapes = new Allowance(space, trials, scopes.isComplete() ? 0 : inputsEach);
    Shapes.run(space, trials, shapes, scopes.scope());
    space.monitor().cautious = true;
    Allowance deviations = new Allowance(space, trials, inputsEach);
    Deviations.run(space, trials, deviations);
    // Where nothing was left for the boundary values to add, nothing is left for chance either.
    boolean done = scopes.isComplete() && trials.runs() == scopes.inputs();
    Allowance fuzzing = new Allowance(space, trials, done ? 0 : inputsEach);
    Fuzzing.run(space, trials, fuzzing);
    return shapes.candidates() + deviations.candidates() + fuzzing.candidates();
  }

  private String refusal(Scopes scopes) {
    String size =
        scopes.inputsFound() > target.bounds().maxTests()
            ? "has more than " + target.bounds().maxTests() + " inputs"
            : "is too large to search";
    return "scope %d %s; the largest that could be finished is %d"
        .formatted(target.bounds().scope(), size, scopes.scope());
  }

  private @Nullable String whyUntested(TargetResult.Counts counts) {
    Throwable thrown = space.validity().firstThrown();
    return counts.whyUntested(
        target,
        space.validity().lastToReject().orElse(-1),
        thrown == null ? null : thrown.getClass().getName());
  }
}
