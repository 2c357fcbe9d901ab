package dev.korat;

import dev.korat.engine.finitization.Scalar;
import dev.korat.engine.spec.FinitizationException;
import dev.korat.engine.spec.ValueSet;
import java.io.Serializable;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The values that a field or a parameter may take. Instances are immutable.
 *
 * @param <T> the type of the values
 */
public final class Values<T> {
  final ValueSet set;

  private Values(ValueSet set) {
    this.set = set;
  }

  /** A reference to a static method with no parameters, such as {@code Samples::euro}. */
  @FunctionalInterface
  public interface Maker<T> extends Serializable {
    /** Makes a new value. */
    T make() throws Exception;
  }

  /** Whatever the slot would get if nothing were said. */
  public static <T> Values<T> inferred() {
    return new Values<>(ValueSet.INFERRED);
  }

  /** Exactly these numbers, characters, booleans, strings or enum constants. */
  @SafeVarargs
  public static <T> Values<T> of(T... values) {
    List<Object> constants = new ArrayList<>();
    for (T value : values) {
      if (!(value instanceof Enum<?>
          || (value instanceof Comparable<?> && isLiteral(value.getClass())))) {
        throw FinitizationException.here(
            "a test cannot write "
                + value
                + " as a literal. Use madeBy for objects, and orNull for null.");
      }
      constants.add(value);
    }
    return constants(constants);
  }

  private static boolean isLiteral(Class<?> type) {
    return type == String.class || Scalar.of(type) != null;
  }

  /** The integers from {@code min} to {@code max}, both included. They also fit other numbers. */
  public static Values<Integer> range(int min, int max) {
    if ((long) max - min >= ValueSet.MAX_CONSTANTS) {
      throw FinitizationException.here(
          "a range may have at most " + ValueSet.MAX_CONSTANTS + " values.");
    }
    return constants(
        IntStream.rangeClosed(min, max)
            .boxed()
            .sorted(Scalar.SIMPLEST_FIRST)
            .<Object>map(n -> n)
            .toList());
  }

  private static <T> Values<T> constants(List<Object> constants) {
    return new Values<>(ValueSet.of(constants, List.of(), List.of(), List.of()));
  }

  /** Objects of these classes; with none given, of each class that fits the slot. Never null. */
  @SafeVarargs
  public static <T> Values<T> objects(Class<? extends T>... classes) {
    List<String> names = new ArrayList<>();
    for (Class<?> type : classes) {
      if (Modifier.isAbstract(type.getModifiers()) && !type.isEnum()) {
        throw FinitizationException.here(type.getSimpleName() + " can have no objects of its own.");
      }
      names.add(type.getName());
    }
    return new Values<>(
        names.isEmpty()
            ? ValueSet.INFERRED.withNull(false)
            : ValueSet.of(List.of(), names, List.of(), List.of()));
  }

  /** What these methods return. Each test calls its method anew, so the methods must stay. */
  @SafeVarargs
  public static <T> Values<T> madeBy(Maker<? extends T>... makers) {
    List<Method> methods = new ArrayList<>();
    for (Maker<?> maker : makers) {
      methods.add(methodOf(maker));
    }
    return new Values<>(ValueSet.of(List.of(), List.of(), List.of(), methods));
  }

  private static Method methodOf(Maker<?> maker) {
    String wanted =
        "madeBy takes references to static methods, such as Samples::euro, since tests must call them by name.";
    try {
      Method describe = maker.getClass().getDeclaredMethod("writeReplace");
      describe.setAccessible(true);
      SerializedLambda lambda = (SerializedLambda) describe.invoke(maker);
      Class<?> owner =
          Class.forName(
              lambda.getImplClass().replace('/', '.'), false, maker.getClass().getClassLoader());
      Method method = owner.getDeclaredMethod(lambda.getImplMethodName());
      if (lambda.getImplMethodKind() == MethodHandleInfo.REF_invokeStatic
          && !method.isSynthetic()) {
        return method;
      }
    } catch (ReflectiveOperationException notAMethodReference) {
      throw FinitizationException.here(wanted);
    }
    throw FinitizationException.here(wanted);
  }

  /** Arrays, collections or maps of these lengths, with inferred elements. Never null. */
  public static <T> Values<T> lengths(Values<Integer> lengths) {
    return new Values<>(ValueSet.sequences(lengths.set, null, true));
  }

  /** Arrays or collections of these lengths and elements. Never null. */
  public static <T> Values<T> sequences(Values<Integer> lengths, Values<?> elements) {
    return new Values<>(ValueSet.sequences(lengths.set, elements.set, true));
  }

  /** These values, and null. */
  public Values<T> orNull() {
    return new Values<>(set.withNull(true));
  }

  /**
   * These values and, beyond the exhaustive search, the constants of the code and the extremes.
   * Without it, no other value is ever tried.
   */
  public Values<T> andBoundaries() {
    return new Values<>(set.withBoundaries());
  }
}
