package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Operation;
import dev.korat.engine.hook.Paths;
import dev.korat.engine.search.Fingerprints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps each call that was the first to reach a goal, and picks a few that reach them all. */
final class Goals {
  /** A place with more paths than this makes a call that does too much for its paths to matter. */
  private static final int MOST_PATHS = 48;

  private static final int MOST_RANKED = 1_000;

  /** A call, and the numbers of the goals that it reached. */
  record Reacher(State state, Call call, List<Integer> goals) {}

  /** A test, and the places of the goals for which it was picked. */
  record Pick(State state, Call call, Set<Integer> places) {}

  private record Goal(int place, boolean isPath) {}

  private final Paths paths;
  private final Fingerprints known = new Fingerprints();
  private final Map<Long, Integer> numbers = new HashMap<>();
  private final List<Goal> goals = new ArrayList<>();
  private final List<Reacher> reachers = new ArrayList<>();
  private int[] pathsAt = new int[0];

  Goals(Paths paths) {
    this.paths = paths;
  }

  /** Each operation has to reach a branch for itself. */
  private long hashOf(int goal, Operation operation) {
    return Fingerprints.mix(
        paths.place(goal), paths.path(goal) == 0 ? operation.key().hashCode() : paths.path(goal));
  }

  private boolean counts(int goal) {
    return paths.place(goal) >= pathsAt.length || pathsAt[paths.place(goal)] <= MOST_PATHS;
  }

  /** Notes the call that has just passed, and says whether it reached anything new. */
  boolean note(State state, Call call) {
    boolean news = known.add(Fingerprints.mix(-1, call.operation().key().hashCode()));
    for (int i = 0; i < paths.count(); i++) {
      if (counts(i) && known.add(hashOf(i, call.operation()))) {
        news = true;
        numbers.put(hashOf(i, call.operation()), goals.size());
        goals.add(new Goal(paths.place(i), paths.path(i) != 0));
        if (paths.place(i) >= pathsAt.length) {
          pathsAt = Arrays.copyOf(pathsAt, 2 * paths.place(i) + 1);
        }
        pathsAt[paths.place(i)] += paths.path(i) == 0 ? 0 : 1;
      }
    }
    if (news) {
      List<Integer> reached =
          reached(call.operation()).map(numbers::get).filter(Objects::nonNull).distinct().toList();
      reachers.add(new Reacher(state, call, reached));
    }
    return news;
  }

  private Stream<Long> reached(Operation operation) {
    return IntStream.range(0, paths.count()).mapToObj(i -> hashOf(i, operation));
  }

  /** What the last call has reached at some places. */
  Set<Long> reachedAt(Set<Integer> places, Operation operation) {
    return IntStream.range(0, paths.count())
        .filter(i -> places.contains(paths.place(i)))
        .mapToObj(i -> hashOf(i, operation))
        .collect(Collectors.toSet());
  }

  /** How many outcomes of branches have been reached. */
  long branches() {
    return goals.stream().filter(goal -> !goal.isPath()).map(Goal::place).distinct().count();
  }

  /** The calls that add most come first. A path is worth less, the more its place has. */
  List<Pick> ranked() {
    double[] worth =
        goals.stream()
            .mapToDouble(goal ->
                !goal.isPath()
                    ? 1
                    : pathsAt[goal.place()] > MOST_PATHS ? 0 : 1.0 / pathsAt[goal.place()])
            .toArray();
    List<Pick> picks = new ArrayList<>();
    for (Reacher best = best(worth);
        best != null && picks.size() < MOST_RANKED;
        best = best(worth)) {
      Set<Integer> places = new HashSet<>();
      for (int goal : best.goals()) {
        if (worth[goal] > 0) {
          places.add(goals.get(goal).place());
          worth[goal] = 0;
        }
      }
      picks.add(new Pick(best.state(), best.call(), places));
    }
    return picks;
  }

  /** The first passing call of an operation, whatever it has reached. */
  Optional<Pick> firstOf(Operation operation) {
    return reachers.stream()
        .filter(each -> each.call().operation().key().equals(operation.key()))
        .findFirst()
        .map(first -> new Pick(first.state(), first.call(), Set.of()));
  }

  private @Nullable Reacher best(double[] worth) {
    Reacher best = null;
    double most = 0;
    for (Reacher reacher : reachers) {
      double sum = 0;
      for (int goal : reacher.goals()) {
        sum += worth[goal];
      }
      // A short test is the better one to read.
      double value = sum / (10 + reacher.state().length());
      if (value > most) {
        most = value;
        best = reacher;
      }
    }
    return best;
  }
}
