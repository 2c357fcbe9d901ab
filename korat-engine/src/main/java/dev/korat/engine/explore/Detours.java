package dev.korat.engine.explore;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.InTurn;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Repertoire;
import dev.korat.engine.finitization.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Groups of sequences that may come to the same contents by different ways: with two calls swapped,
 * or filled past the first capacity and emptied again. What the way leaves behind must not show in
 * a hash code.
 */
final class Detours {
  private static final int FEWEST_REPEATS = 17;
  private static final int LARGEST_CAPACITY = 128;
  private static final int MOST_METHODS = 8;

  private Detours() {}

  /** Takes sequences of one class, the simplest first. Only methods that they call are called. */
  static List<List<Choice>> groups(List<Choice> states, Repertoire repertoire) {
    List<List<Choice>> groups = new ArrayList<>();
    Map<Shape, Part> methods = new LinkedHashMap<>();
    for (Choice state : states) {
      if (state instanceof Part last) {
        if (isMovable(last) && before(last) instanceof Part earlier && isMovable(earlier)) {
          groups.add(List.of(last, after(after(before(earlier), last), earlier)));
        }
        for (Part link : last.reachable()) {
          if (InTurn.addsCall(link)
              && methods.size() < MOST_METHODS
              && !methods.containsKey(callOf(link).shape())
              && isMovable(link)) {
            methods.put(callOf(link).shape(), link);
          }
        }
      }
    }
    int count =
        repertoire.thresholds(LARGEST_CAPACITY).stream()
            .mapToInt(capacity -> capacity + 1)
            .reduce(FEWEST_REPEATS, Math::max);
    List<Part> links = List.copyOf(methods.values());
    links.forEach(filling -> groups.add(filledAndEmptied(filling, links, count)));
    return groups;
  }

  private static List<Choice> filledAndEmptied(Part filling, List<Part> links, int count) {
    Choice start = filling;
    while (InTurn.addsCall(start)) {
      start = before((Part) start);
    }
    Choice full = repeated(start, filling, IntStream.range(0, count));
    List<Choice> group = new ArrayList<>(List.of(start, full));
    for (Part emptying : links) {
      group.add(after(full, emptying));
      // Counting down suits an index as well as a key.
      group.add(repeated(full, emptying, IntStream.range(0, count).map(i -> count - 1 - i)));
    }
    return group;
  }

  /** The call once for each number, with that one of its values in each argument. */
  private static Choice repeated(Choice start, Part link, IntStream numbers) {
    Extent extent = new Extent(LARGEST_CAPACITY, Extent.Values.NARROW);
    Choice sequence = start;
    for (int number : numbers.toArray()) {
      Part next = after(sequence, link);
      for (Location argument : Location.in(callOf(next)).toList()) {
        List<Constant> values = argument.valuesLikeItsOwn(extent);
        if (!values.isEmpty()) {
          argument.set(values.get(number % values.size()));
        }
      }
      sequence = next;
    }
    return sequence;
  }

  /** Whether the last call of a sequence takes nothing from the earlier ones but their object. */
  private static boolean isMovable(Part link) {
    return InTurn.addsCall(link)
        && before(link) instanceof Part earlier
        && callOf(link).slots().contains(earlier)
        && callOf(link).slots().stream()
            .allMatch(operand ->
                operand.equals(earlier)
                    || !(operand instanceof Part part)
                    || Collections.disjoint(part.reachable(), earlier.reachable()));
  }

  /** A sequence, and then the last call of another. */
  private static Part after(Choice sequence, Part link) {
    Part call = new Part(callOf(link).shape());
    for (Choice operand : callOf(link).slots()) {
      call.slots()
          .add(
              operand.equals(before(link))
                  ? sequence
                  : operand instanceof Part part ? part.copy() : operand);
    }
    Part next = new Part(link.shape());
    next.slots().addAll(List.of(sequence, call));
    return next;
  }

  private static Choice before(Part link) {
    return link.slots().get(0);
  }

  private static Part callOf(Part link) {
    return (Part) link.slots().get(1);
  }
}
