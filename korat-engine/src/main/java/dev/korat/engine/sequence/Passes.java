package dev.korat.engine.sequence;

import dev.korat.engine.concolic.Solver;
import dev.korat.engine.concolic.Tracer;
import dev.korat.engine.explore.Omissions;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Operation;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.model.Origins;
import dev.korat.engine.search.Fingerprints;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a walk through its passes, and gathers what it has found. */
public final class Passes {
  /** An explicit scope may take this many calls. */
  private static final long CALLS_OF_EXPLICIT_SCOPE = 3_000_000;

  private static final int LARGEST_LEVEL = 8;
  private static final int MOST_WITH_LEVELS = 2_000;
  private static final int MOST_BEYOND = 200;
  private static final int LONGEST_BEYOND = 40;
  private static final int ATTEMPTS_FOR_TEST = 60;
  private static final int CALLS_PER_QUERY = 1_000;
  private static final int PICKS_TRACED = 40;

  private final Walk walk;
  private final List<Reached.Listed> states = new ArrayList<>();
  private final Fingerprints listed = new Fingerprints();
  private final List<Reached.Pick> picks = new ArrayList<>();

  private Passes(Walk walk) {
    this.walk = walk;
  }

  /**
   * How far a walk goes.
   *
   * @param scope if set, the first pass goes up to it, and is the only one
   * @param tests whether to pick passing calls as well as failing ones
   */
  public record Budget(@Nullable Integer scope, long calls, boolean tests) {}

  /** Takes the calls that have halted earlier walks of the class, and a sentence on each. */
  public static Reached run(
      Walk walk,
      Budget budget,
      Supplier<Tracer> tracers,
      List<Reached.Pick> halting,
      List<String> halts) {
    long start = System.nanoTime();
    Passes passes = new Passes(walk);
    Exhaustive exhaustive = new Exhaustive(walk);
    walk.allow(budget.scope() == null ? budget.calls() / 3 : CALLS_OF_EXPLICIT_SCOPE);
    exhaustive.run(budget.scope());
    exhaustive.states().forEach(each -> passes.list(each.state(), each.level()));
    if (budget.scope() != null) {
      exhaustive.reuseInLastStates();
    }
    int exact = passes.states.size();
    int shapes = budget.scope() == null ? passes.sample(budget, exhaustive.scope()) : 0;
    double seconds = (System.nanoTime() - start) / 1e9;
    int symbolic = budget.tests() ? passes.solve(budget, tracers.get()) : 0;
    if (budget.tests()) {
      // Such a method has no input but those that are picked here.
      walk.methods.stream()
          .filter(walk.repertoire::needsResults)
          .forEach(method -> walk.goals.firstOf(method).ifPresent(passes::addTest));
      walk.goals.ranked().forEach(passes::addTest);
    }
    walk.failures.values().stream()
        .flatMap(List::stream)
        .map(walk::pickOf)
        .forEach(passes.picks::add);
    passes.picks.addAll(halting);
    List<String> leftOut =
        Stream.concat(halts.stream(), walk.repertoire.leftOut().stream()).toList();
    var walked =
        new Origins.Walked(
            exhaustive.scope(),
            exact,
            shapes,
            symbolic,
            walk.sequences(),
            walk.longest(),
            seconds,
            leftOut);
    return new Reached(walk.repertoire, passes.states, passes.picks, walk.routes, walked);
  }

  private void list(State state, int level) {
    if (listed.add(state.hash())) {
      states.add(new Reached.Listed(state.calls(), level));
    }
  }

  /** Returns how many shapes were expanded. */
  private int sample(Budget budget, int finishedScope) {
    ByShape shapes = new ByShape(walk);
    walk.allow(budget.calls() / 3);
    shapes.run();
    RandomCalls random = new RandomCalls(walk);
    walk.allow(budget.calls() / 3 + Math.max(walk.left(), 0) / 2);
    random.run();
    shapes.states().stream()
        .filter(state -> state.length() <= LARGEST_LEVEL)
        .limit(MOST_WITH_LEVELS)
        .forEach(state -> list(state, Math.max(finishedScope + 1, state.length())));
    List<State> beyond =
        random.states().stream().filter(state -> state.length() <= LONGEST_BEYOND).toList();
    for (int i = 0; i < beyond.size(); i += beyond.size() / MOST_BEYOND + 1) {
      list(beyond.get(i), Constant.BEYOND);
    }
    // Only a contract can say which uses of a spent handle or a shared object are allowed.
    if (walk.repertoire.isSpecified() && walk.scene.holdings.hasMissedAny()) {
      SharedObjects.run(walk, budget.calls() / 3).stream()
          .limit(MOST_BEYOND)
          .forEach(state -> list(state, Constant.BEYOND));
    }
    return shapes.expanded();
  }

  /** Returns how many symbolic states there are. */
  private int solve(Budget budget, Tracer tracer) {
    long queries = budget.calls() / CALLS_PER_QUERY;
    try (Solver solver = new Solver(queries)) {
      SymbolicCalls calls = new SymbolicCalls(walk, tracer, solver, queries);
      if (queries > 0
          && calls.isNeeded(walk.goals.ranked().stream().limit(PICKS_TRACED).toList())) {
        calls.run(Integer.MAX_VALUE);
      }
      calls.states().forEach(state -> list(state, Constant.BEYOND));
      return calls.states().size();
    }
  }

  /** Leaves out the calls that the test does not need to reach its goals. */
  private void addTest(Goals.Pick test) {
    Operation operation = test.call().operation();
    Part call = test.call().asPart(false).copy();
    Set<Long> goals = test.state().length() > 1 ? goalsOf(call, test) : Set.of();
    int[] attempts = {0};
    Omissions.reduce(
        call,
        () -> !goals.isEmpty() && attempts[0]++ < ATTEMPTS_FOR_TEST,
        () -> goalsOf(call, test).containsAll(goals));
    picks.add(new Reached.Pick(walk.repertoire, operation.key(), call, picks.size(), false));
  }

  private Set<Long> goalsOf(Part call, Goals.Pick test) {
    Operation operation = test.call().operation();
    Machine.Ending ending =
        walk.machine.run(
            State.after(call.slots().get(operation.self())), new Call(operation, call.slots()));
    return ending == Machine.Ending.RETURNED || ending == Machine.Ending.THREW
        ? walk.goals.reachedAt(test.places(), operation)
        : Set.of();
  }
}
