package dev.korat.engine.explore;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Domain;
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

  /** Returns what the slot held before. */
  Choice set(Choice choice) {
    return part.slots().set(slot, choice);
  }
}
