package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Domain;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Operation;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Repertoire;
import dev.korat.engine.finitization.ResolvedType;
import dev.korat.engine.finitization.Roots;
import dev.korat.engine.finitization.Scalar;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Parts;
import dev.korat.engine.search.Search;
import dev.korat.engine.search.Validity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The values that the operands of a class's operations can have, listed in order or drawn at
 * random.
 */
final class Arguments {
  private static final int MOST_LISTED = 3_000;
  private static final int DRAWN_OBJECTS = 24;
  private static final int DRAWN_SCOPE = 3;
  private static final int MOST_OTHERS = 12;

  private record Key(Domain domain, Extent extent) {}

  private final Repertoire repertoire;
  private final Monitor monitor;
  private final SplittableRandom random;
  private final Map<Key, Optional<List<Choice>>> listed = new HashMap<>();
  private final Map<Key, List<Choice>> drawn = new HashMap<>();
  private final List<Choice> others = new ArrayList<>();

  Arguments(Repertoire repertoire, Monitor monitor, SplittableRandom random) {
    this.repertoire = repertoire;
    this.monitor = monitor;
    this.random = random;
  }

  /** Offers a state as the argument of calls on others. Only the first few are taken. */
  void offer(State state) {
    if (others.size() < MOST_OTHERS) {
      others.add(fresh(state.calls()));
    }
  }

  /** The options of each operand in a scope; null if one has too many. */
  @Nullable Tuples all(Operation operation, State state, int scope) {
    List<List<Choice>> all = new ArrayList<>();
    for (int i = 0; i < operation.types().size(); i++) {
      List<Choice> plain =
          i == operation.self()
              ? List.of()
              : listed
                  .computeIfAbsent(new Key(operation.domain(i), Extent.of(scope)), this::list)
                  .orElse(null);
      if (plain == null) {
        return null;
      }
      List<Choice> fromState = fromState(operation, i, state);
      all.add(
          fromState.isEmpty() ? plain : Stream.concat(fromState.stream(), plain.stream()).toList());
    }
    return new Tuples(all);
  }

  private List<Choice> fromState(Operation operation, int operand, State state) {
    ResolvedType type = operation.types().get(operand);
    if (operand == operation.self()) {
      return List.of(state.calls());
    }
    if (operation.isMaker()) {
      return List.of();
    }
    boolean lent = operation.isAside() && operand == 0;
    boolean takesOwn = type.raw() != Object.class && type.admits(repertoire.type());
    if (state.held().isEmpty() && !takesOwn) {
      return List.of();
    }

    Stream<Choice> held =
        state.held().stream()
            .filter(each -> each.type() == repertoire.type().raw() ? takesOwn : each.fits(type))
            // What the caller has put in, as into a heap or a set, it knows better than to change.
            .filter(each ->
                !lent
                    || (!each.given()
                        && each.type() == repertoire.receiverOf(operation)
                        && type.admits(each.declared())))
            .map(Held::source);
    return takesOwn
        ? Stream.of(Stream.of(state.calls()), held, others.stream()).flatMap(some -> some).toList()
        : held.toList();
  }

  /** Two calls get no object in common unless it comes from the state. */
  static Choice apartFrom(State state, Choice choice) {
    return state.has(choice) ? choice : fresh(choice);
  }

  static Choice fresh(Choice choice) {
    return choice instanceof Part part ? part.copy() : choice;
  }

  private Optional<List<Choice>> list(Key key) {
    if (key.domain().shapes().isEmpty()) {
      return Optional.of(List.copyOf(key.domain().constants(key.extent())));
    }
    Candidate candidate = new Candidate(new Roots(List.of(key.domain())), key.extent(), monitor);
    Search search =
        new Search(candidate, Validity.ofAll(monitor), monitor)
            .within(MOST_LISTED, Long.MAX_VALUE / 2);
    List<Choice> values = new ArrayList<>();
    while (search.next()) {
      values.add(Parts.capture(candidate).slots().get(0));
    }
    monitor.heap = null;
    return search.isFinished() ? Optional.of(values) : Optional.empty();
  }

  private List<Choice> sample(Key key) {
    List<Choice> values = new ArrayList<>(key.domain().constants(key.extent()));
    Candidate candidate = new Candidate(new Roots(List.of(key.domain())), key.extent(), monitor);
    candidate.shuffle(random::nextInt);
    for (int i = 0; i < DRAWN_OBJECTS && !key.domain().shapes(key.extent()).isEmpty(); i++) {
      candidate.keepOnly(0);
      if (candidate.complete()) {
        values.add(Parts.capture(candidate).slots().get(0));
      }
    }
    monitor.heap = null;
    return values;
  }

  /** A call with random operands, or null if one can have none. */
  @Nullable Call draw(Operation operation, State state, boolean boundaries) {
    List<Choice> operands = new ArrayList<>();
    for (int i = 0; i < operation.types().size(); i++) {
      List<Choice> fromState = fromState(operation, i, state);
      boolean plain =
          i != operation.self()
              && (fromState.isEmpty() || random.nextInt(isGiven(fromState, state) ? 2 : 4) == 0);
      Choice operand = plain ? draw(operation.domain(i), state, boundaries) : null;
      if (operand == null && fromState.isEmpty()) {
        return null;
      }
      operands.add(operand == null ? apartFrom(state, pick(fromState)) : operand);
    }
    return new Call(operation, operands);
  }

  /** New objects must come often enough for a structure to grow. */
  private static boolean isGiven(List<Choice> options, State state) {
    int held = state.indexOf(options.get(0));
    return held >= 0 && state.held().get(held).given();
  }

  /** A value that the sequence has used comes again often, so that what was put in is found. */
  private @Nullable Choice draw(Domain domain, State state, boolean boundaries) {
    Extent extent =
        new Extent(
            DRAWN_SCOPE,
            boundaries && random.nextInt(3) == 0 ? Extent.Values.BOUNDARY : Extent.Values.SMALL);
    List<Choice> values = drawn.computeIfAbsent(new Key(domain, extent), this::sample);
    if (values.isEmpty()) {
      return null;
    }
    Choice value = fresh(pick(values));
    int way = extent.hasBoundaries() || domain.isIntact() ? -1 : random.nextInt(8);
    if (way >= 5) {
      return numbered(value, domain, random.nextInt(3 * state.length() + 12));
    }
    State.Used used = way >= 2 ? state.used() : null;
    for (int back = used == null ? 0 : random.nextInt(used.count());
        used != null && back > 0;
        back--) {
      used = used.before();
    }
    return used != null && value instanceof Constant like && classOf(like) == classOf(used.value())
        ? used.value()
        : value;
  }

  private static @Nullable Class<?> classOf(Constant constant) {
    Object value = constant.reference();
    return value == null ? null : value.getClass();
  }

  /** A value of the same kind that differs for each number, where the kind has so many. */
  static Choice numbered(Choice like, Domain domain, int number) {
    if (like instanceof Part part) {
      Part copy = part.copy();
      for (int i = 0; i < copy.slots().size() && !part.shape().isSequence(); i++) {
        if (copy.slots().get(i) instanceof Constant slot) {
          copy.slots().set(i, numbered(slot, part.shape().domain(i), number));
        }
      }
      return copy;
    }
    Constant constant = (Constant) like;
    Scalar scalar = Scalar.of(constant);
    if (domain.isIntact() || scalar == Scalar.BOOLEAN) {
      return like;
    }
    if (scalar != null) {
      long value = scalar == Scalar.CHAR ? 'a' + number : number;
      return scalar.holds(value) ? scalar.constant(value, Constant.BEYOND) : like;
    }
    return constant.reference() instanceof String
        ? Constant.of("a" + number, Constant.BEYOND)
        : like;
  }

  <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
