package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Operation;
import dev.korat.engine.search.Fingerprints;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The first pass. Scope n is every sequence of a constructor and up to n calls, with the values of
 * that scope. It goes breadth first, and expands each state once.
 */
final class Exhaustive {
  private static final int LARGEST_SCOPE = 40;
  private static final int MOST_STATES = 300_000;

  /** A state, and the smallest scope that has it. */
  record Leveled(State state, int level) {}

  private final Walk walk;
  private final Map<Long, Leveled> states = new LinkedHashMap<>();
  private int scope = -1;

  Exhaustive(Walk walk) {
    this.walk = walk;
  }

  /** Goes through the scopes up to the given one, or for as long as the next seems to fit. */
  void run(@Nullable Integer wanted) {
    long cost = 1;
    double growth = 1;
    while (scope < (wanted == null ? LARGEST_SCOPE : wanted)
        && (wanted != null || cost * growth <= 1.5 * walk.left())) {
      long before = walk.left();
      List<State> found = search(scope + 1);
      if (found == null) {
        return;
      }
      scope++;
      for (State state : found) {
        if (states.putIfAbsent(state.hash(), new Leveled(state, scope)) == null
            && state.length() <= 1) {
          walk.arguments.offer(state);
        }
      }
      growth = scope < 2 ? 1 : (double) (before - walk.left()) / cost;
      cost = Math.max(1, before - walk.left());
    }
  }

  private @Nullable List<State> search(int next) {
    List<State> found = new ArrayList<>(walk.constants());
    Fingerprints seen = new Fingerprints();
    found.forEach(state -> seen.add(state.hash()));
    Consumer<State> keep =
        state -> {
          if (seen.add(state.hash())) {
            found.add(state);
          }
        };
    boolean fits = expand(State.NOTHING, walk.makers, next, keep);
    for (int i = 0; fits && i < found.size() && found.get(i).length() < next; i++) {
      fits = found.size() <= MOST_STATES && expand(found.get(i), walk.methods, next, keep);
    }
    return fits ? found : null;
  }

  private boolean expand(
      State state, List<Operation> operations, int values, Consumer<State> keep) {
    for (Operation operation : operations) {
      Tuples tuples = walk.arguments.all(operation, state, values);
      double count = tuples == null ? Double.MAX_VALUE : tuples.count();
      if (tuples == null || count > walk.left()) {
        return false;
      }
      for (int tuple = 0; tuple < count; tuple++) {
        State next = walk.step(state, new Call(operation, tuples.operands(tuple, state)));
        if (next != null) {
          keep.accept(next);
        } else {
          walk.noteDeadEnd(operation);
        }
        if (walk.left() < 0) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * Targets try the longest sequences with new arguments only. This passes them what is held too,
   * and keeps nothing but the failures.
   */
  void reuseInLastStates() {
    List<State> last =
        states().stream().map(Leveled::state).filter(state -> state.length() == scope).toList();
    for (State state : last) {
      for (Operation operation : walk.methods) {
        Tuples tuples = state.held().isEmpty() ? null : walk.arguments.all(operation, state, scope);
        if (tuples != null && tuples.count() > walk.left()) {
          walk.repertoire.leaveOut(
              operation.member(), "it has too many calls with earlier arguments and results");
          continue;
        }
        for (int tuple = 0; tuples != null && tuple < tuples.count(); tuple++) {
          List<Choice> operands = tuples.operands(tuple, state);
          if (operands.stream().anyMatch(operand -> state.indexOf(operand) >= 0)) {
            walk.step(state, new Call(operation, operands));
          }
        }
      }
    }
  }

  /** The largest scope that was finished, or -1. */
  int scope() {
    return scope;
  }

  /** Those of the finished scopes, smallest first. */
  List<Leveled> states() {
    return List.copyOf(states.values());
  }
}
