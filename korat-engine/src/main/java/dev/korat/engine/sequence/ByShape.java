package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Operation;
import dev.korat.engine.search.Fingerprints;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The second pass, breadth first like the first. It expands one state of each shape, whatever
 * values it holds, with a sample of arguments. That loses states, and gets deeper.
 */
final class ByShape {
  private static final int DEEPEST = 64;
  private static final int FEWEST_DRAWS = 6;
  private static final int MOST_DRAWS = 30;

  private final Walk walk;
  private final Fingerprints seen = new Fingerprints();
  private final List<State> states = new ArrayList<>();
  private int expanded;

  ByShape(Walk walk) {
    this.walk = walk;
  }

  void run() {
    walk.constants().forEach(this::add);
    expand(walk, State.NOTHING, MOST_DRAWS, this::add);
    for (; expanded < states.size() && walk.left() > 0; expanded++) {
      State state = states.get(expanded);
      expand(walk, state, Math.min(FEWEST_DRAWS + 2 * state.length(), MOST_DRAWS), this::add);
    }
  }

  private void add(State state) {
    if (state.length() < DEEPEST && seen.add(state.shape())) {
      states.add(state);
    }
  }

  /** Calls each operation in one state, with up to so many different arguments. */
  static void expand(Walk walk, State state, int draws, Consumer<State> keep) {
    Set<Long> made = new HashSet<>();
    walk.turns(state).forEach(keep);
    for (Operation operation : state.length() < 0 ? walk.makers : walk.methods) {
      for (int i = operation.types().size() > (operation.isMaker() ? 0 : 1) ? draws : 1;
          i > 0 && walk.left() > 0;
          i--) {
        Call call = walk.arguments.draw(operation, state, false);
        State next = call != null && made.add(call.hash(state)) ? walk.step(state, call) : null;
        if (next != null) {
          keep.accept(next);
        }
      }
    }
  }

  /** One state of each shape, the shortest sequences first. */
  List<State> states() {
    return states;
  }

  int expanded() {
    return expanded;
  }
}
