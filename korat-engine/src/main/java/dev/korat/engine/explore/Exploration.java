package dev.korat.engine.explore;

import dev.korat.engine.concolic.Tracer;
import dev.korat.engine.finitization.Inference;
import dev.korat.engine.finitization.Inferred;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Bounds;
import dev.korat.engine.model.Ending;
import dev.korat.engine.model.Evidence;
import dev.korat.engine.model.Origins;
import dev.korat.engine.model.Solved;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Violation;
import dev.korat.engine.spec.Names;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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
  private final Scopes scopes;
  private final Leads leads;
  private final Bounds bounds;
  private final long start = System.nanoTime();
  private final Supplier<Tracer> tracers;
  private long sampledCandidates;
  private volatile @Nullable Solved solved;

  /** Links the target and infers its finitization. */
  public Exploration(
      TargetSpec target, Sandbox sandbox, Inference inference, Supplier<Tracer> tracers) {
    this.target = target;
    this.tracers = tracers;
    Linked linked = Linked.of(target, sandbox, inference, Resuming.NEVER);
    this.finitization = linked.finitization();
    this.space = linked.space();
    this.trials = new Trials(space, linked.oracle(), target);
    this.leads = new Leads(space, trials, target);
    this.bounds =
        Shares.of(
            target, sandbox.type(target.className()), finitization.roots().states(), inference);
    this.scopes = new Scopes(space, trials, bounds, bounds.maxInputs() - 3 * share());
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

  private long share() {
    return bounds.maxInputs() / SHARES;
  }

  public TargetResult run() {
    leads.runPassing(Shares.chosenTests(target.bounds()));
    if (leads.areAllThereIs()) {
      leads.runFailing();
      solve();
      return conclusion();
    }
    int picked = trials.testCount();
    scopes.run();
    if (bounds.scope() != null && scopes.scope() < bounds.scope()) {
      return result(
          refusal(), scopes.inputsFound(), List.of(), trials.findings.violations(), List.of());
    }
    if (bounds.scope() != null) {
      leads.runFailingWithHeldObjects(target);
    }
    if (trials.confirm() && bounds.scope() == null) {
      leads.runFailing();
      sampledCandidates = sample(share());
      if (target.general()) {
        sampledCandidates +=
            Variety.run(space, trials, picked + bounds.maxTests() - trials.testCount());
        Comparisons.run(space, trials, target);
      }
      solve();
    }
    return conclusion();
  }

  private void solve() {
    if (trials.confirm() && bounds.scope() == null) {
      solved = Solving.run(space, trials, target, scopes.scope(), tracers);
      trials.confirm();
    }
  }

  /** Judges only the calls that failed when the class was walked. */
  public TargetResult runFailedCalls() {
    leads.runFailing();
    trials.confirm();
    return conclusion();
  }

  private TargetResult conclusion() {
    List<Violation> violations = trials.findings.violations();
    String untested = violations.isEmpty() ? whyUntested(counts(scopes.inputs())) : null;
    return result(untested, scopes.inputs(), trials.tests(), violations, List.of());
  }

  /** What stands of a search that has been halted. Any thread may ask. */
  public TargetResult endedBy(Ending ending) {
    List<Violation> violations = ending.after(trials.findings.violations());
    if (ending.kind() == Ending.Kind.CUT_SHORT && !trials.tests().isEmpty()) {
      trials.countInconclusive();
      String note = "the search ended early: " + ending.reason();
      return result(null, scopes.inputs(), trials.tests(), violations, List.of(note));
    }
    return violations.isEmpty()
        ? TargetResult.untested(ending.reason())
        : result(null, scopes.inputs(), List.of(), violations, List.of(ending.reason()));
  }

  private TargetResult result(
      @Nullable String untested,
      long inputs,
      List<TestCase> tests,
      List<Violation> violations,
      List<String> notes) {
    Optional<String> withheld = tests.isEmpty() ? Optional.empty() : whyNoTests();
    return new TargetResult(
        untested,
        scopes.scope(),
        untested == null && scopes.isExhaustive(),
        counts(inputs),
        withheld.isPresent() ? List.of() : tests,
        violations,
        trials.inputsPerCase(),
        Stream.of(finitization.notes().stream(), trials.notes(), notes.stream(), withheld.stream())
            .flatMap(some -> some)
            .toList(),
        (System.nanoTime() - start) / 1e9,
        trials.isNoisy(),
        Evidence.ofSearch(
            ScopeValues.upTo(finitization.roots(), scopes.scope()),
            IntStream.range(0, tests.size()).mapToObj(scopes::scopeOfTest).toList()),
        new Origins(finitization.roots().built(), Map.of(), Map.of(), solved));
  }

  private Optional<String> whyNoTests() {
    if (space.monitor().gate.hasSetJvm() && !target.sideEffects()) {
      return Optional.of(
          "it has no passing tests, because they would change settings of the JVM for other tests");
    }
    return Optional.of(
            "it has no passing tests, because it goes through the JDK's enums in hash order, which differs from JVM to JVM")
        .filter(reason -> space.monitor().chance.hasSeenJdkEnumsInHashOrder());
  }

  private TargetResult.Counts counts(long inputs) {
    return new TargetResult.Counts(
        inputs,
        trials.runs() - scopes.inputs(),
        scopes.candidates() + sampledCandidates,
        space.validity().undefined(),
        space.validity().unfinished(),
        trials.inconclusive());
  }

  /** Runs the passes beyond the finished scope, and returns how many candidates they tried. */
  private long sample(long inputsEach) {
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

  private String refusal() {
    String size =
        scopes.inputsFound() > target.bounds().maxTests()
            ? "has more than " + target.bounds().maxTests() + " inputs"
            : "is too large to search";
    return "scope %d %s; the largest that could be finished is %d"
        .formatted(target.bounds().scope(), size, scopes.scope());
  }

  private @Nullable String whyUntested(TargetResult.Counts counts) {
    if (leads.areAllThereIs() && trials.runs() == 0) {
      return "it takes objects that only earlier calls can give, and none met its precondition"
          + (bounds.scope() == null
              ? ""
              : "; leave its scope unset, as such inputs are not enumerated");
    }
    Throwable thrown = space.validity().firstThrown();
    return counts.whyUntested(
        target,
        space.validity().lastToReject().orElse(-1),
        thrown == null ? null : thrown.getClass().getName());
  }
}
