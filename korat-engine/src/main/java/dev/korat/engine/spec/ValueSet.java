package dev.korat.engine.spec;

import dev.korat.engine.model.Bounds;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The values that a user allows in a slot.
 *
 * @param constants strings, boxed primitives and enum constants
 * @param inferred it also has the values that the slot's type has by default
 * @param nullable whether null is among them; unsaid if null
 * @param boundaries it also has the constants of the code and the extremes
 * @param classes whose objects it has
 * @param groups which of the classic API's class domains it has
 * @param makers static methods whose results it has
 * @param lengths of its arrays or collections
 * @param elements of its arrays or collections
 */
public record ValueSet(
    List<Object> constants,
    boolean inferred,
    @Nullable Boolean nullable,
    boolean boundaries,
    List<String> classes,
    List<Integer> groups,
    List<Method> makers,
    @Nullable ValueSet lengths,
    @Nullable ValueSet elements,
    boolean shared) {

  /** No more values than this may be listed. */
  public static final int MAX_CONSTANTS = 1_000_000;

  /** The longest array or collection, and the most objects of one class. */
  public static final int MAX_LENGTH = Bounds.MOST_SCOPE;

  public static final ValueSet NONE =
      new ValueSet(
          List.of(), false, false, false, List.of(), List.of(), List.of(), null, null, true);

  public static final ValueSet INFERRED =
      new ValueSet(List.of(), true, null, true, List.of(), List.of(), List.of(), null, null, true);

  public static ValueSet of(
      List<Object> constants, List<String> classes, List<Integer> groups, List<Method> makers) {
    return new ValueSet(constants, false, false, false, classes, groups, makers, null, null, true);
  }

  public static ValueSet sequences(ValueSet lengths, @Nullable ValueSet elements, boolean shared) {
    return new ValueSet(
        List.of(), true, false, false, List.of(), List.of(), List.of(), lengths, elements, shared);
  }

  public ValueSet withNull(boolean allowed) {
    return new ValueSet(
        constants,
        inferred,
        allowed,
        boundaries,
        classes,
        groups,
        makers,
        lengths,
        elements,
        shared);
  }

  public ValueSet withBoundaries() {
    return new ValueSet(
        constants, inferred, nullable, true, classes, groups, makers, lengths, elements, shared);
  }

  public boolean isEmpty() {
    boolean hasValues =
        inferred
            ? lengths == null || !lengths.isEmpty()
            : Stream.of(constants, classes, groups, makers).anyMatch(list -> !list.isEmpty());
    return !hasValues && !Boolean.TRUE.equals(nullable);
  }
}
