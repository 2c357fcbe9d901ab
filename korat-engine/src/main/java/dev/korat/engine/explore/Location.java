package dev.korat.engine.explore;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Domain;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Part;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One slot of an input that is being edited. */
record Location(Part part, int slot) {

  static Stream<Location> in(Part part) {
    return IntStream.range(0, part.slots().size()).mapToObj(slot -> new Location(part, slot));
  }

  static List<Location> allIn(Part input) {
    return input.reachable().stream().flatMap(Location::in).toList();
  }

  Domain domain() {
    return part.shape().domain(slot);
  }

  Choice get() {
    return part.slots().get(slot);
  }

  /** Whether it holds a string, for which a pass may make up others. */
  boolean holdsText() {
    return !domain().isIntact()
        && get() instanceof Constant own
        && own.reference() instanceof String;
  }

  /** The constants of its domain that have the class of the one that it holds. */
  List<Constant> valuesLikeItsOwn(Extent extent) {
    Object own = get() instanceof Constant constant ? constant.reference() : null;
    return own == null || domain().isIntact()
        ? List.of()
        : domain().constants(extent).stream()
            .filter(value -> own.getClass().isInstance(value.reference()))
            .toList();
  }

  /** A copy of an object that leads to this slot, with another value in it. */
  Part copyWith(Choice value, Part whole) {
    Choice own = set(value);
    Part copy = whole.copy();
    set(own);
    return copy;
  }

  /** Returns what the slot held before. */
  Choice set(Choice choice) {
    return part.slots().set(slot, choice);
  }
}
