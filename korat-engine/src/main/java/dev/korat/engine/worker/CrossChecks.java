package dev.korat.engine.worker;

import dev.korat.engine.explore.Exploration;
import dev.korat.engine.explore.Watchdog;
import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.finitization.Inference;
import dev.korat.engine.finitization.ResolvedType;
import dev.korat.engine.finitization.Sequences;
import dev.korat.engine.finitization.UnbuildableException;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Origins;
import dev.korat.engine.model.Question;
import dev.korat.engine.model.Step;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Violation;
import dev.korat.engine.model.Way;
import dev.korat.engine.oracle.UntestableException;
import dev.korat.engine.replay.Replay;
import dev.korat.engine.replay.Spelling;
import dev.korat.engine.search.TestCases;
import dev.korat.engine.sequence.Comparison;
import dev.korat.engine.sequence.Image;
import dev.korat.engine.sequence.Reached;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Holds a class that is built field by field against the states that its calls reach. Each source
 * shows what is wrong with the other: an invariant that is too weak, or one that a call breaks.
 */
final class CrossChecks {
  private final Loaded code;
  private final TargetSpec target;
  private final Consumer<Question> listener;
  private boolean repeatable = true;

  CrossChecks(Loaded code, TargetSpec target, Consumer<Question> listener) {
    this.code = code;
    this.target = target;
    this.listener = listener;
  }

  boolean isRepeatable() {
    return repeatable;
  }

  /** For a target that stands for its whole class. */
  TargetResult ofClass() throws InterruptedException {
    Origins.Built built = inSandbox(this::compare);
    if (built == null) {
      return TargetResult.untested("its structures could not be built");
    }
    Map<String, TargetResult> broken = new TreeMap<>();
    if (built.way() == Way.FIELDS) {
      List<String> suspects =
          Objects.requireNonNullElse(inSandbox(sandbox -> walk(sandbox).suspects()), List.of());
      for (TargetSpec contract : code.api(target.className()).contracts()) {
        TargetResult result = suspects.contains(contract.member()) ? byCalls(contract) : null;
        if (result != null && !result.violations().isEmpty()) {
          broken.put(contract.member(), ReviewRunner.run(contract, result, code));
        }
      }
    }
    return TargetResult.of(new Origins(List.of(built), Map.of(), broken));
  }

  private Origins.Built compare(Sandbox sandbox) {
    Inference inference = code.inference(sandbox, target, listener);
    Origins.Built built = inference.wayOf(target);
    if (built.way() == Way.CALLS) {
      return built;
    }
    Reached reached = walk(sandbox);
    Origins.Compared compared =
        reached.states().isEmpty() ? null : Comparison.of(target, sandbox, inference, reached);
    return new Origins.Built(
        built.className(), built.way(), built.reason(), reached.walked(), compared);
  }

  /** Says of each counterexample whose receiver was built field by field which calls lead there. */
  TargetResult withRoutes(TargetResult result) throws InterruptedException {
    for (Origins.Built built : result.origins().classes()) {
      if (built.reason().startsWith(Sequences.NO_OBJECT)
          && !result.violations().isEmpty()
          && result.violations().stream()
              .allMatch(violation -> allocates(violation, built.className()))) {
        return doubt(result.violations().get(0), built).with(result.origins());
      }
    }
    boolean byFields =
        result.origins().classes().stream()
            .anyMatch(
                built -> built.className().equals(target.className()) && built.way() == Way.FIELDS);
    if (!byFields || !target.hasReceiver() || result.violations().isEmpty()) {
      return result;
    }
    Map<TestCase, String> routes =
        Objects.requireNonNullElse(inSandbox(sandbox -> routes(result, sandbox)), Map.of());
    TargetResult real = routes.containsValue(noRoute()) ? byCalls(target) : null;
    for (Violation violation : result.violations()) {
      Optional<Violation> like =
          Stream.ofNullable(real)
              .flatMap(other -> other.violations().stream())
              .filter(violation::isLike)
              .findFirst();
      like.map(other -> other.smallest().get(0).test())
          .map(test ->
              "No calls were found that reach this very state, but these break the same clause: "
                  + Spelling.of(test, target)
                  + ".")
          .ifPresent(route ->
              violation
                  .smallest()
                  .forEach(example -> routes.replace(example.test(), noRoute(), route)));
    }
    return result.with(
        new Origins(result.origins().classes(), routes, Map.of(), result.origins().solved()));
  }

  private String noRoute() {
    return "No sequence of calls was found that reaches this state, so the invariant may be too weak."
        + " Strengthen it, or set builtBy to %s=calls to test only the states that calls reach."
            .formatted(target.className().replaceFirst(".*[.$]", ""));
  }

  private static boolean allocates(Violation violation, String className) {
    return violation.smallest().stream()
        .allMatch(example ->
            example.test().steps().stream()
                .anyMatch(step ->
                    step instanceof Step.Allocate made && made.className().equals(className)));
  }

  /** A counterexample proves nothing if neither an invariant nor a call vouches for its objects. */
  private static TargetResult doubt(Violation violation, Origins.Built built) {
    String name = built.className().replaceFirst(".*[.$]", "");
    return TargetResult.untested(
        ("no calls can build %s, and no invariant says what its private fields may hold. Built field by field, it gave: %s."
                + " Add an invariant; or if every state is possible, set builtBy to %1$s=fields")
            .formatted(name, violation.smallest().get(0).message().lines().findFirst().orElse("")));
  }

  private Map<TestCase, String> routes(TargetResult result, Sandbox sandbox) {
    Map<TestCase, String> routes = new HashMap<>();
    if (ClassShape.fieldsOf(sandbox.type(target.className())).isEmpty()) {
      return routes;
    }
    Reached reached = walk(sandbox);
    for (Violation violation :
        reached.states().isEmpty() ? List.<Violation>of() : result.violations()) {
      for (Violation.Counterexample example : violation.smallest()) {
        Image image =
            example.test().inputs().isEmpty()
                ? null
                : new Image().of(new Replay(sandbox).firstInput(example.test()));
        if (image != null && !image.isOpaque()) {
          Choice calls = reached.routes().get(image.exact());
          routes.put(
              example.test(),
              calls == null
                  ? noRoute()
                  : "These calls reach this state: " + Spelling.of(TestCases.ofValue(calls)) + ".");
        }
      }
    }
    return routes;
  }

  private Reached walk(Sandbox sandbox) {
    Walker walker = Walker.crossChecking(code, sandbox, target, listener);
    Reached reached = walker.walk(ResolvedType.of(sandbox.type(target.className())));
    repeatable &= walker.isRepeatable();
    return reached;
  }

  /** What a target of the class makes of the calls that failed in the walk. */
  private TargetResult byCalls(TargetSpec contract) throws InterruptedException {
    Sandbox sandbox = code.newSandbox();
    Walker walker = Walker.crossChecking(code, sandbox, target, listener);
    Attempt attempt =
        Attempt.of(
            contract,
            sandbox,
            () -> code.inference(sandbox, contract, listener).with(walker),
            new Tracers(code, contract),
            Exploration::runFailedCalls);
    sandbox.questions().forEach(listener);
    repeatable &= attempt.repeatable();
    return attempt.result();
  }

  /** Null if the code does not let the work end, which is for the targets to report. */
  private <T> @Nullable T inSandbox(Function<Sandbox, T> work) throws InterruptedException {
    Sandbox sandbox = code.newSandbox();
    Watchdog watchdog = new Watchdog(sandbox, target);
    try {
      return new Watched<>(watchdog, () -> work.apply(sandbox)).await(() -> false);
    } catch (UnbuildableException
        | UntestableException
        | LinkageError
        | TypeNotPresentException e) {
      return null;
    } finally {
      sandbox.questions().forEach(listener);
      repeatable &= watchdog.isRepeatable();
      watchdog.dismiss();
    }
  }
}
