package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Domain;
import dev.korat.engine.finitization.Operation;
import dev.korat.engine.search.Fingerprints;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The third pass: seeded random calls that extend sequences which have run legally and reached a
 * new state. Now and then it repeats a call, so that a structure outgrows its thresholds.
 */
final class RandomCalls {
  /** Just past the usual capacities. */
  private static final List<Integer> REPEATS =
      List.of(2, 3, 4, 5, 6, 7, 9, 11, 13, 17, 17, 18, 21, 26, 33);

  private static final int MOST_MOVES = 12;
  private static final int MOST_KEPT = 4_000;

  /** So many sequences in a row that reach no new state end the pass. */
  private static final int MOST_IN_VAIN = 300;

  private final Walk walk;
  private final SplittableRandom random;
  private final Fingerprints seen = new Fingerprints();
  private final List<State> states = new ArrayList<>();
  private final List<Integer> thresholds;

  /** The operations that have changed a state. */
  private final List<Operation> changers = new ArrayList<>();

  private int inVain;

  RandomCalls(Walk walk) {
    this.walk = walk;
    this.random = walk.random;
    this.thresholds =
        Stream.concat(
                Stream.of(65),
                walk.repertoire.thresholds(Walk.LONGEST - 2).stream().map(limit -> limit + 1))
            .toList();
  }

  void run() {
    for (; walk.left() > 0 && inVain < MOST_IN_VAIN; inVain++) {
      State state = start();
      boolean boundaries = random.nextInt(4) == 0;
      for (int moves = 1 + random.nextInt(MOST_MOVES);
          state != null && !walk.methods.isEmpty() && moves > 0 && walk.left() > 0;
          moves--) {
        List<State> turns =
            walk.scene.holdings.isSharing() && random.nextInt(4) == 0
                ? walk.turns(state)
                : List.of();
        state = turns.isEmpty() ? state : walk.arguments.pick(turns);
        Operation operation = walk.arguments.pick(likelyIn(state));
        state =
            random.nextInt(4) == 0
                ? repeat(operation, state)
                : step(state, walk.arguments.draw(operation, state, boundaries));
      }
      if (state != null) {
        ByShape.expand(walk, state, 3, next -> {});
      }
    }
  }

  /** An iterator has to be used soon, as the next change ends it. */
  private List<Operation> likelyIn(State state) {
    List<Operation> asides = walk.asidesIn(state);
    if (!asides.isEmpty() && random.nextInt(3) > 0) {
      return asides;
    }
    return changers.isEmpty() || random.nextInt(3) == 0 ? walk.methods : changers;
  }

  private @Nullable State start() {
    int way = random.nextInt(4);
    List<State> known =
        way == 0
            ? walk.promising
            : way == 1 ? states : walk.makers.isEmpty() ? walk.constants() : List.of();
    if (!known.isEmpty()) {
      State state = walk.arguments.pick(known);
      State other = walk.arguments.pick(known);
      return state.length() <= other.length() ? state : other;
    }
    Call call =
        walk.makers.isEmpty()
            ? null
            : walk.arguments.draw(walk.arguments.pick(walk.makers), State.NOTHING, true);
    State made = step(State.NOTHING, call);
    return made.length() < 0 ? null : made;
  }

  /** The arguments count up, count down, stay as they are, or are drawn anew. */
  private State repeat(Operation operation, State first) {
    int count = walk.arguments.pick(random.nextInt(24) == 0 ? thresholds : REPEATS);
    int way = random.nextInt(5);
    Call model = walk.arguments.draw(operation, first, false);
    State state = first;
    for (int i = 0, idle = 0; model != null && i < count && idle < 3 && walk.left() > 0; i++) {
      Call call =
          way >= 3
              ? walk.arguments.draw(operation, state, false)
              : like(
                  model,
                  first,
                  state,
                  way == 2 ? -1 : way == 0 ? first.length() + i + 1 : count - i);
      State next = step(state, call);
      idle = next.length() == state.length() ? idle + 1 : 0;
      state = next;
    }
    return state;
  }

  /** A call of another state, with its arguments numbered unless the number is negative. */
  private static @Nullable Call like(Call model, State before, State now, int number) {
    List<Choice> operands = new ArrayList<>();
    for (Choice operand : model.operands()) {
      Domain domain = model.operation().domain(operands.size());
      if (operand.equals(before.calls())) {
        operands.add(now.calls());
      } else if (before.has(operand)) {
        return null; // An object of the state is not passed again and again.
      } else {
        operands.add(
            number < 0 ? Arguments.fresh(operand) : Arguments.numbered(operand, domain, number));
      }
    }
    return new Call(model.operation(), operands);
  }

  /** The state after the call, or the same one if the sequence cannot go on with that call. */
  private State step(State state, @Nullable Call call) {
    State next = call == null ? null : walk.step(state, call);
    if (call == null || next == null) {
      return state;
    }
    if (!call.operation().isMaker() && !changers.contains(call.operation())) {
      changers.add(call.operation());
    }
    if (seen.add(next.hash())) {
      inVain = 0;
      if (states.size() < MOST_KEPT) {
        states.add(next);
      } else {
        states.set(random.nextInt(MOST_KEPT), next);
      }
    }
    return next;
  }

  /** A sample of the states that it has reached. */
  List<State> states() {
    return states;
  }
}
