package dev.korat.support;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** One kind of state in an object, as numbered slots that can be copied out and put back. */
@SuppressWarnings({"PatternMatchingInstanceof", "ReferenceEquality"})
abstract class Shape {
  // A ClassValue would tie this class's loader to the JDK's classes for ever.
  private static final Map<Class<?>, Shape[]> SHAPES = new ConcurrentHashMap<>();

  // Logging is not part of a program's state, and a logger leads to its whole framework.
  private static final String[] CLOSED = {
    "java.",
    "javax.",
    "jdk.",
    "sun.",
    "com.sun.",
    "org.slf4j.",
    "ch.qos.logback.",
    "org.apache.log",
    "org.apache.commons.logging."
  };

  /** The state of a class's instances; none for values and for objects that cannot be opened. */
  static Shape[] of(Class<?> type) {
    Shape[] known = SHAPES.get(type);
    return known != null ? known : SHAPES.computeIfAbsent(type, Shape::compute);
  }

  private static Shape[] compute(Class<?> type) {
    if (type.isArray()) {
      return new Shape[] {new Cells(!type.getComponentType().isPrimitive())};
    }
    List<Shape> shapes = new ArrayList<>();
    if (!isClosed(type)) {
      shapes.add(Fields.ofInstances(type));
    }
    Contents contents = Contents.forClass(type);
    if (contents != null) {
      shapes.add(contents);
    }
    return shapes.toArray(new Shape[0]);
  }

  /** Whether a class's fields are left alone. */
  static boolean isClosed(Class<?> type) {
    for (String prefix : CLOSED) {
      if (type.getName().startsWith(prefix)) {
        return true;
      }
    }
    return type.isSynthetic() || type == ObjectSet.class || type == Seq.class;
  }

  /** A copy of the slots, as an array. */
  abstract Object capture(Object object);

  abstract void restore(Object object, Object values);

  /** Whether a slot holds a reference, as opposed to a primitive that the copy has boxed. */
  abstract boolean isReference(int slot);

  /** What follows an object's path to make a slot's path. */
  abstract String suffix(int slot);

  final boolean sameSlot(Object before, Object after, int slot) {
    if (before instanceof Object[]) {
      Object a = ((Object[]) before)[slot];
      Object b = ((Object[]) after)[slot];
      return a == b || (!isReference(slot) && Objects.equals(a, b));
    }
    return Array.get(before, slot).equals(Array.get(after, slot));
  }

  final boolean same(Object before, Object after) {
    if (!(before instanceof Object[])) {
      return Objects.deepEquals(before, after);
    }
    int length = ((Object[]) before).length;
    if (length != ((Object[]) after).length) {
      return false;
    }
    for (int slot = 0; slot < length; slot++) {
      if (!sameSlot(before, after, slot)) {
        return false;
      }
    }
    return true;
  }

  /** The cells of an array. */
  static final class Cells extends Shape {
    private final boolean references;

    Cells(boolean references) {
      this.references = references;
    }

    @Override
    Object capture(Object array) {
      int length = Array.getLength(array);
      Object copy = Array.newInstance(array.getClass().getComponentType(), length);
      System.arraycopy(array, 0, copy, 0, length);
      return copy;
    }

    @Override
    void restore(Object array, Object values) {
      System.arraycopy(values, 0, array, 0, Array.getLength(array));
    }

    @Override
    boolean isReference(int slot) {
      return references;
    }

    @Override
    String suffix(int slot) {
      return "[" + slot + "]";
    }
  }
}
