package dev.korat.engine.spec;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks that declared values fit the type of their slot. */
public final class Fit {
  private Fit() {}

  /** Returns what is wrong, if anything. */
  public static Optional<String> problem(
      ValueSet values, Class<?> type, Function<String, Class<?>> classes) {
    String slot = " does not fit the type " + type.getSimpleName() + ".";
    if (type.isPrimitive() && Boolean.TRUE.equals(values.nullable())) {
      return Optional.of("null" + slot);
    }
    ValueSet lengths = values.lengths();
    if (lengths != null) {
      return sequenceProblem(lengths, values.elements(), type, classes);
    }
    Stream<String> constants =
        values.constants().stream()
            .filter(c -> convert(c, type) == null)
            .map(c -> "the " + c.getClass().getSimpleName() + " " + c + slot);
    Stream<String> objects =
        Stream.concat(
                values.classes().stream().map(classes),
                values.makers().stream().map(Method::getReturnType))
            .filter(c -> !type.isAssignableFrom(c))
            .map(c -> c.getSimpleName() + slot);
    return Stream.concat(constants, objects).findFirst();
  }

  private static Optional<String> sequenceProblem(
      ValueSet lengths,
      @Nullable ValueSet elements,
      Class<?> type,
      Function<String, Class<?>> classes) {
    if (lengths.constants().stream()
        .anyMatch(length -> !(length instanceof Integer n) || n < 0 || n > ValueSet.MAX_LENGTH)) {
      return Optional.of("a length must be an int from 0 to " + ValueSet.MAX_LENGTH + ".");
    }
    if (type.isArray()) {
      return elements == null
          ? Optional.empty()
          : problem(elements, type.getComponentType(), classes);
    }
    if (Map.class.isAssignableFrom(type)) {
      return Optional.ofNullable(elements).map(given -> "a map takes only lengths.");
    }
    return Iterable.class.isAssignableFrom(type)
        ? Optional.empty()
        : Optional.of(
            "lengths are for arrays and collections, and not for " + type.getSimpleName() + ".");
  }

  /**
   * The constant as a slot of the type holds it, or null if it cannot. An int fits other numbers.
   */
  public static @Nullable Object convert(Object constant, Class<?> type) {
    Class<?> box = MethodType.methodType(type).wrap().returnType();
    if (box.isInstance(constant)
        || (constant instanceof Enum<?> e
            && e.getDeclaringClass().getName().equals(type.getName()))) {
      return constant;
    }
    if (!(constant instanceof Integer number)) {
      return null;
    }
    return Stream.<Number>of(
            number.byteValue(),
            number.shortValue(),
            number.longValue(),
            number.floatValue(),
            number.doubleValue())
        .filter(converted -> box.isInstance(converted) && converted.doubleValue() == number)
        .findFirst()
        .orElse(null);
  }
}
