package dev.korat.engine.concolic;

import dev.korat.engine.symbolic.Condition;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The paths that have been run, and the flips that lead off them. Those come first that would
 * decide a place in a way that no run has; the places then take turns.
 */
public final class Frontier {
  /** A place and a way to decide there. */
  private static final class Goal {
    final Deque<Flip> flips = new ArrayDeque<>();
    boolean reached;
    int tries;
    int vain;

    int rank() {
      return (reached ? 4 : 0) + tries + 4 * vain;
    }
  }

  /** The beginning of a path, among the inputs of one shape. */
  private record Prefix(int shape, long trail, long view) {}

  private final Map<Long, Goal> goals = new LinkedHashMap<>();
  private final Map<List<Object>, Integer> shapes = new HashMap<>();
  private final IdentityHashMap<Trace, Integer> shapeOfTrace = new IdentityHashMap<>();
  private final Set<Prefix> visited = new HashSet<>();
  private final Set<Prefix> offered = new HashSet<>();
  private final Set<Prefix> paths = new HashSet<>();

  /** Each goal with how often one run has reached it. */
  private final Set<List<Long>> repetitions = new HashSet<>();

  private @Nullable Goal last;
  private boolean missing;

  /** Takes a run, and offers the flips of its conditions from one on. */
  public void add(Trace trace, int first) {
    int shape = shapes.computeIfAbsent(Variables.shapeOf(trace.input()), key -> shapes.size());
    shapeOfTrace.put(trace, shape);
    paths.add(new Prefix(shape, trace.tracker().decisions.trail(), 0));
    missing |= !trace.isExact();
    // What a solution has just opened up is followed before the goal turns to other runs.
    boolean opens = reach(trace, shape) && last != null;
    if (opens) {
      Objects.requireNonNull(last).vain--;
    }
    last = null;
    for (int i = first; i < trace.conditions().size(); i++) {
      Flip flip = new Flip(trace, i);
      if (flip.condition().kind() != Condition.Kind.PREMISE && offered.add(prefixOf(flip))) {
        Deque<Flip> flips = goal(flip.condition(), !flip.condition().holds()).flips;
        if (opens) {
          flips.addFirst(flip);
        } else {
          flips.addLast(flip);
        }
      }
    }
  }

  private boolean reach(Trace trace, int shape) {
    boolean news = false;
    Map<Long, Long> counts = new HashMap<>();
    for (Condition each : trace.conditions()) {
      visited.add(new Prefix(shape, each.trailAfter(each.holds()), each.view()));
      goal(each, each.holds()).reached = true;
      long goal = Flip.goalOf(each, each.holds());
      news |= repetitions.add(List.of(goal, counts.merge(goal, 1L, Long::sum)));
    }
    return news;
  }

  private Goal goal(Condition condition, boolean decision) {
    return goals.computeIfAbsent(Flip.goalOf(condition, decision), key -> new Goal());
  }

  private Prefix prefixOf(Flip flip) {
    return new Prefix(
        Objects.requireNonNull(shapeOfTrace.get(flip.trace())),
        flip.trail(),
        flip.condition().view());
  }

  /** The flip to try next; null if none is left. */
  public @Nullable Flip next() {
    last = null;
    for (Goal goal : goals.values()) {
      while (!goal.flips.isEmpty() && visited.contains(prefixOf(goal.flips.getFirst()))) {
        goal.flips.removeFirst();
      }
      if (!goal.flips.isEmpty() && (last == null || goal.rank() < last.rank())) {
        last = goal;
      }
    }
    if (last == null) {
      return null;
    }
    last.vain++;
    return last.tries++ % 2 == 0 ? takeShallowest(last.flips) : last.flips.removeFirst();
  }

  /** Else a loop that each solution makes longer would for ever put its flips before the others. */
  private Flip takeShallowest(Deque<Flip> flips) {
    flips.removeIf(flip -> visited.contains(prefixOf(flip)));
    Flip shallowest = Collections.min(flips, Comparator.comparingInt(Flip::index));
    flips.remove(shallowest);
    return shallowest;
  }

  /** The flip was too hard for the solver, and so would be the others of its place. */
  public void giveUp(Flip flip) {
    goal(flip.condition(), !flip.condition().holds()).flips.clear();
    missing = true;
  }

  /** The path behind the last flip may exist, but has not been run. */
  public void miss() {
    missing = true;
  }

  public int paths() {
    return paths.size();
  }

  /** Whether there is no other path, for any values in the shapes that were run. */
  public boolean isComplete() {
    return !missing && next() == null;
  }
}
