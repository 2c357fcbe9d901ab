package dev.korat.engine.analysis;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Pairs of places, in the order in which they were added. */
final class Relation {
  private final Map<Place, Set<Place>> pairs = new LinkedHashMap<>();

  void add(Collection<Place> from, Collection<Place> to) {
    if (!to.isEmpty()) {
      from.forEach(place -> pairs.computeIfAbsent(place, key -> new LinkedHashSet<>()).addAll(to));
    }
  }

  void addAll(Relation other) {
    other.pairs.forEach((from, to) -> add(Set.of(from), to));
  }

  Set<Place> from(Place place) {
    return pairs.getOrDefault(place, Set.of());
  }

  Relation inverse() {
    Relation inverse = new Relation();
    pairs.forEach((from, to) -> inverse.add(to, Set.of(from)));
    return inverse;
  }

  /** What can be reached in one or more steps, going on only from the places that pass the test. */
  Set<Place> reach(Place start, Predicate<Place> goOn) {
    Set<Place> reached = new LinkedHashSet<>();
    Deque<Place> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      for (Place next : from(open.remove())) {
        if (reached.add(next) && goOn.test(next)) {
          open.add(next);
        }
      }
    }
    return reached;
  }
}
