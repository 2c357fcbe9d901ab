package dev.korat.engine.replay;

import dev.korat.engine.instrument.Sandbox;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What arrays and the JDK's objects hold, in the form that {@code Build.Statics.fill} takes. */
final class Fillings {
  /** Those that have no comparator, capacity or access order to lose. */
  private static final String PLAIN =
      "java\\.util\\.(ArrayList|LinkedList|ArrayDeque|HashMap|(Linked)?HashSet|concurrent\\.ConcurrentHashMap)";

  private Fillings() {}

  /** Null for an object that cannot be filled. */
  static @Nullable List<?> contents(Object object) {
    if (object.getClass().isArray()) {
      return cells(object);
    } else if (object instanceof AtomicInteger number) {
      return List.of(number.get());
    } else if (object instanceof AtomicLong number) {
      return List.of(number.get());
    } else if (object instanceof AtomicBoolean flag) {
      return List.of(flag.get());
    } else if (object instanceof StringBuilder || object instanceof StringBuffer) {
      return List.of(object.toString());
    }
    return isOpenCollection(object) ? parts(object) : null;
  }

  /** Without the zeros or nulls at the end. */
  private static List<?> cells(Object array) {
    Object zero = Array.get(Array.newInstance(array.getClass().getComponentType(), 1), 0);
    int length = Array.getLength(array);
    while (length > 0 && Objects.equals(zero, Array.get(array, length - 1))) {
      length--;
    }
    return IntStream.range(0, length).mapToObj(i -> Array.get(array, i)).toList();
  }

  /** The objects in an array, a collection or a map, unless a library's code would have to say. */
  static List<Object> elements(Object object) {
    if (!object.getClass().isArray() && object.getClass().getClassLoader() instanceof Sandbox) {
      return List.of();
    }
    return parts(object).stream().filter(Objects::nonNull).map(Object.class::cast).toList();
  }

  private static List<?> parts(Object object) {
    List<Object> parts = new ArrayList<>();
    if (object instanceof Object[] cells) {
      return Arrays.asList(cells);
    } else if (object instanceof Collection<?> collection) {
      parts.addAll(collection);
    } else if (object instanceof Map<?, ?> map) {
      map.forEach((key, value) -> parts.addAll(Arrays.asList(key, value)));
    }
    return parts;
  }

  static boolean isEmptyCollection(Object object) {
    return isOpenCollection(object) && parts(object).isEmpty();
  }

  /** Whether its constructor without parameters makes one like it. */
  static boolean isPlainCollection(Object object) {
    return object.getClass().getName().matches(PLAIN);
  }

  /** The JDK's views and immutable collections have classes that are not public. */
  private static boolean isOpenCollection(Object object) {
    return (object instanceof Collection || object instanceof Map)
        && object.getClass().getName().startsWith("java.util.")
        && Modifier.isPublic(object.getClass().getModifiers());
  }
}
