package dev.korat.engine.analysis;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A value on the stack or in a local, as the analysis sees it.
 *
 * @param sources the places that it may have been copied from
 * @param ingredients the places that it may have been computed from
 */
record Operand(int size, Set<Place> sources, Set<Place> ingredients)
    implements org.objectweb.asm.tree.analysis.Value {

  /** Keeps the analysis of a very long computation quick. */
  private static final int MAX_INGREDIENTS = 48;

  static Operand of(int size, Place source) {
    return new Operand(size, Set.of(source), Set.of());
  }

  static Operand computed(int size, Place kind, List<? extends Operand> inputs) {
    return new Operand(size, Set.of(kind), limited(inputs.stream().flatMap(i -> i.all().stream())));
  }

  Set<Place> all() {
    return ordered(Stream.concat(sources.stream(), ingredients.stream()));
  }

  /** Its value, if that is one literal. */
  Optional<Object> literal() {
    return sources.size() == 1 && sources.iterator().next() instanceof Place.Literal literal
        ? Optional.of(literal.value())
        : Optional.empty();
  }

  Operand or(Operand other) {
    if (sources.containsAll(other.sources)
        && ingredients.containsAll(other.ingredients)
        && size <= other.size) {
      return this;
    }
    return new Operand(
        Math.min(size, other.size),
        ordered(Stream.concat(sources.stream(), other.sources.stream())),
        limited(Stream.concat(ingredients.stream(), other.ingredients.stream())));
  }

  /** The cells or the length of this value. */
  Operand part(int partSize, UnaryOperator<Place> part) {
    Stream<Place> parts = sources.stream().filter(Place::canHaveParts).map(part);
    return new Operand(partSize, ordered(parts), ingredients);
  }

  /** The same value as another primitive type, or boxed. */
  Operand resized(int newSize) {
    return new Operand(newSize, sources, ingredients);
  }

  private static Set<Place> limited(Stream<Place> places) {
    return ordered(places.distinct().limit(MAX_INGREDIENTS));
  }

  private static Set<Place> ordered(Stream<Place> places) {
    return places.collect(Collectors.toCollection(LinkedHashSet::new));
  }

  @Override
  public int getSize() {
    return size;
  }
}
