package dev.korat.support;

import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Visits each object that a root holds, once. The contract adds the fields that can lead to an
 * invariant; arrays and the JDK's containers are opened here.
 */
@SuppressWarnings("PatternMatchingInstanceof")
public final class Held {
  private static final Object[] NONE = {};

  private final ObjectSet objects = new ObjectSet();
  private int[] holders = new int[8];
  private int current = -1;

  public Held(@Nullable Object root) {
    add(root);
  }

  /** Moves to the next object, if there is one. */
  public boolean advance() {
    if (++current == objects.size()) {
      return false;
    }
    for (Object element : elements(current())) {
      add(element);
    }
    return true;
  }

  public Object current() {
    return objects.get(current);
  }

  public boolean isRoot() {
    return current == 0;
  }

  /** Notes that the current object holds a value. */
  public void add(@Nullable Object value) {
    int index = objects.size();
    if (objects.add(value)) {
      if (index == holders.length) {
        holders = Arrays.copyOf(holders, 2 * index);
      }
      holders[index] = current;
    }
  }

  /** Whether the way from the root to the current object passes no instance of a type. */
  public boolean isOutermost(Class<?> type) {
    for (int i = holders[current]; i >= 0; i = holders[i]) {
      if (type.isInstance(objects.get(i))) {
        return false;
      }
    }
    return true;
  }

  /** Whether a value is an array with no null in it, at any depth. */
  public static boolean hasNoNull(@Nullable Object value) {
    if (value instanceof Object[]) {
      boolean nested = value.getClass().getComponentType().isArray();
      for (Object element : (Object[]) value) {
        if (nested ? !hasNoNull(element) : element == null) {
          return false;
        }
      }
    }
    return value != null;
  }

  static @Nullable Object[] elements(Object value) {
    if (value instanceof Object[]) {
      return (Object[]) value;
    }
    if (value instanceof Optional) {
      return new @Nullable Object[] {((Optional<?>) value).orElse(null)};
    }
    boolean container = value instanceof Collection || value instanceof Map;
    return container && Contents.keptByJdk(value.getClass()) ? Contents.elements(value) : NONE;
  }
}
