package dev.korat.engine.sequence;

import dev.korat.engine.concolic.Flip;
import dev.korat.engine.concolic.Frontier;
import dev.korat.engine.concolic.Solver;
import dev.korat.engine.concolic.SymbolicState;
import dev.korat.engine.concolic.Trace;
import dev.korat.engine.concolic.Tracer;
import dev.korat.engine.concolic.Variables;
import dev.korat.engine.finitization.InTurn;
import dev.korat.engine.finitization.Operation;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.search.Fingerprints;
import dev.korat.engine.symbolic.Condition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The pass whose arguments are symbolic, as in Symstra. It goes breadth first, and makes each call
 * once for each of its paths. A state stands for all that its path can leave, and is not expanded
 * if an earlier one subsumes it.
 */
final class SymbolicCalls {
  private static final int DEEPEST = 12;
  private static final int MOST_PATHS_OF_CALL = 24;
  private static final int MOST_TUPLES = 4;
  private static final int MOST_COMPARED = 8;
  private static final int RUNS_PER_QUERY = 3;
  private static final int SMALL = 8;

  private final Walk walk;
  private final Tracer tracer;
  private final Solver solver;
  private final Image image = new Image(field -> true, new HashMap<>());
  private final Map<Long, List<SymbolicState>> known = new HashMap<>();
  private final List<State> states = new ArrayList<>();
  private final long queries;
  private long runsLeft;

  SymbolicCalls(Walk walk, Tracer tracer, Solver solver, long queries) {
    this.walk = walk;
    this.tracer = tracer;
    this.solver = solver;
    this.queries = queries;
    this.runsLeft = RUNS_PER_QUERY * queries;
  }

  /**
   * Whether the calls that reached most pass a test that none of them fails, or the reverse, and
   * that small values may not settle.
   */
  boolean isNeeded(List<Goals.Pick> picks) {
    Set<Long> reached = new HashSet<>();
    Set<Long> wanted = new HashSet<>();
    for (Goals.Pick pick : picks) {
      Part call = pick.call().asPart(false);
      for (Condition each :
          Variables.existIn(call) ? trace(call).conditions() : List.<Condition>of()) {
        reached.add(Flip.goalOf(each, each.holds()));
        if (Flip.isHard(each, SMALL)) {
          wanted.add(Flip.goalOf(each, !each.holds()));
        }
      }
    }
    return !reached.containsAll(wanted);
  }

  /** Goes on to sequences of so many calls after the first, as far as the budget allows. */
  void run(int depth) {
    states.addAll(walk.constants());
    walk.makers.forEach(maker -> expand(State.NOTHING, maker));
    for (int i = 0; i < states.size() && states.get(i).length() < Math.min(depth, DEEPEST); i++) {
      State state = states.get(i);
      walk.methods.forEach(method -> expand(state, method));
    }
  }

  private boolean mayGoOn() {
    return runsLeft > 0 && solver.hasBudget() && tracer.hasBudget(queries);
  }

  private void expand(State state, Operation operation) {
    Tuples all = mayGoOn() ? walk.arguments.all(operation, state, 1) : null;
    if (all == null) {
      return;
    }
    // One value stands for all, but each object that could be passed is a call of its own.
    Tuples shapes = all.withOneLiteral();
    double count = shapes.count();
    for (int tuple = 0; tuple < Math.min(count, MOST_TUPLES) && mayGoOn(); tuple++) {
      explore(state, new Call(operation, shapes.operands(tuple, state)));
    }
  }

  /**
   * The solver may change the arguments of earlier calls too, as long as those keep their paths.
   */
  private void explore(State state, Call first) {
    Frontier frontier = new Frontier();
    IdentityHashMap<Trace, State> before = new IdentityHashMap<>();
    follow(state, first, frontier, before);
    for (Flip flip = frontier.next();
        flip != null && frontier.paths() < MOST_PATHS_OF_CALL && mayGoOn();
        flip = frontier.next()) {
      Solver.Solution solution = solver.solve(flip.query());
      if (solution.values() != null) {
        Part solved = flip.trace().variables().with(solution.values());
        Call call = new Call(first.operation(), solved.slots());
        State from = Objects.requireNonNull(before.get(flip.trace()));
        follow(from.copiedFor(flip.trace().input(), call), call, frontier, before);
      } else if (!solution.decided()) {
        frontier.giveUp(flip);
      }
    }
  }

  private void follow(
      State state, Call call, Frontier frontier, IdentityHashMap<Trace, State> before) {
    runsLeft--;
    State next = walk.run(state, call);
    if (walk.wasStopped()) {
      return;
    }
    Trace trace = trace(call.asPart(false));
    before.put(trace, state);
    frontier.add(trace, trace.lastCall());
    if (next != null && trace.whole() && isNew(next, call.operation(), trace)) {
      states.add(next);
    }
  }

  private Trace trace(Part call) {
    return tracer.ofCall(call, walk.repertoire.keptClasses());
  }

  private boolean isNew(State next, Operation operation, Trace trace) {
    boolean same =
        next.calls() instanceof Part link
            && link.shape() instanceof InTurn turn
            && turn.gives() == InTurn.Gives.SAME;
    image.of(trace.operands().get(same ? operation.self() : trace.operands().size() - 1));
    if (image.isOpaque()) {
      return true;
    }
    SymbolicImage seen = SymbolicImage.of(image, trace.tracker());
    SymbolicState state = new SymbolicState(seen.integers(), trace);
    List<SymbolicState> alike =
        known.computeIfAbsent(
            Fingerprints.mix(seen.rest(), next.held().size()), key -> new ArrayList<>());
    return alike.stream().limit(MOST_COMPARED).noneMatch(earlier -> earlier.subsumes(state, solver))
        && alike.add(state);
  }

  /** Those that no earlier one subsumes, each by one of its sequences. */
  List<State> states() {
    return states;
  }
}
