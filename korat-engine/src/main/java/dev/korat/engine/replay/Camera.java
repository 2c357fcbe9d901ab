package dev.korat.engine.replay;

import dev.korat.engine.hook.Hooks;
import dev.korat.engine.model.Picture;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.nio.Buffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes pictures of live objects. An object keeps its number from one picture to the next. */
public final class Camera {
  private static final int MOST_OBJECTS = 40;
  private static final int MOST_SLOTS = 24;
  private static final int LONGEST_TEXT = 60;

  private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
  private final Set<Object> shown = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<Object> open = new ArrayDeque<>();
  private boolean cut;

  public Picture take(List<String> names, List<@Nullable Object> values) {
    shown.clear();
    cut = false;
    List<Picture.Slot> roots =
        IntStream.range(0, names.size()).mapToObj(i -> slot(names.get(i), values.get(i))).toList();
    List<Picture.Box> boxes = new ArrayList<>();
    while (!open.isEmpty()) {
      Object object = open.remove();
      List<Picture.Slot> slots = new ArrayList<>();
      Set<String> taken = new HashSet<>();
      try {
        forEachSlot(
            object,
            (name, value) -> {
              cut |= slots.size() == MOST_SLOTS;
              if (slots.size() < MOST_SLOTS) {
                // A field may hide one of a superclass.
                slots.add(slot(taken.add(name) ? name : name + "'", value));
              }
            });
      } catch (RuntimeException unreadable) {
        cut = true; // A view may be stale, or may wrap a collection of the user's that throws.
      }
      boxes.add(new Picture.Box(numberOf(object), nameOf(object), List.copyOf(slots)));
    }
    return new Picture(roots, List.copyOf(boxes), cut);
  }

  private int numberOf(Object object) {
    return numbers.computeIfAbsent(object, key -> numbers.size());
  }

  private Picture.Slot slot(String name, @Nullable Object value) {
    if (value == null || !hasSlots(value)) {
      return new Picture.Slot(name, text(value), null);
    }
    if (!shown.contains(value) && shown.size() == MOST_OBJECTS) {
      cut = true;
      return new Picture.Slot(name, "...", null);
    }
    if (shown.add(value)) {
      open.add(value);
    }
    return new Picture.Slot(name, null, numberOf(value));
  }

  private static boolean isOpen(Class<?> type) {
    return !type.getModule().isNamed() && !type.isSynthetic() && !Proxy.isProxyClass(type);
  }

  private static boolean hasSlots(Object value) {
    return value.getClass().isArray()
        || value instanceof Collection
        || value instanceof Map
        || value instanceof Optional
        || value instanceof AtomicReference
        || (isOpen(value.getClass()) && !(value instanceof Enum));
  }

  /** The user's own collections are shown by their fields, unless they extend one of the JDK's. */
  private static void forEachSlot(Object object, BiConsumer<String, @Nullable Object> action) {
    if (object.getClass().isArray()) {
      IntStream.range(0, Math.min(Array.getLength(object), MOST_SLOTS + 1))
          .forEach(i -> action.accept("[" + i + "]", Array.get(object, i)));
      return;
    }
    if (!object.getClass().getName().startsWith("dev.korat.engine.")) {
      fieldsOf(object.getClass())
          .forEach(field -> action.accept(field.getName(), read(field, object)));
      if (isAllOwn(object.getClass())) {
        return;
      }
    }
    if (object instanceof Map<?, ?> map) {
      int index = 0;
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        Object key = entry.getKey();
        if (key != null && hasSlots(key)) {
          action.accept("key " + index, key);
          action.accept("value " + index++, entry.getValue());
        } else {
          action.accept("[" + text(key) + "]", entry.getValue());
        }
      }
    } else if (object instanceof AtomicReference<?> reference) {
      action.accept("value", reference.get());
    } else if (object instanceof Optional<?> optional) {
      optional.ifPresent(value -> action.accept("value", value));
    } else if (object instanceof Collection<?> elements) {
      forEachSlot(elements.toArray(), action);
    }
  }

  /** Whether no class of the JDK's among its ancestors holds any of its state. */
  private static boolean isAllOwn(Class<?> type) {
    return isOpen(type)
        ? isAllOwn(type.getSuperclass())
        : type == Object.class || Modifier.isAbstract(type.getModifiers());
  }

  private static Stream<Field> fieldsOf(@Nullable Class<?> type) {
    if (type == null || !isOpen(type)) {
      return Stream.empty();
    }
    Stream<Field> own =
        Stream.of(Hooks.ownFields(type.getDeclaredFields()))
            .filter(field -> !Modifier.isStatic(field.getModifiers()));
    return Stream.concat(fieldsOf(type.getSuperclass()), own);
  }

  private static @Nullable Object read(Field field, Object object) {
    try {
      field.setAccessible(true);
      return field.get(object);
    } catch (IllegalAccessException e) {
      throw new LinkageError("cannot read " + field, e);
    }
  }

  private static String nameOf(Object object) {
    Class<?> type = object.getClass();
    if (type.getName().startsWith("dev.korat.engine.")
        || !(type.isArray() || Modifier.isPublic(type.getModifiers()) || isOpen(type))) {
      return object instanceof Set
          ? "Set"
          : object instanceof Map ? "Map" : object instanceof List ? "List" : "Object";
    }
    return type.isAnonymousClass()
        ? type.getName().replaceFirst(".*\\.", "")
        : type.getSimpleName();
  }

  private static String text(@Nullable Object value) {
    if (value == null || value instanceof Enum) {
      return value instanceof Enum<?> constant ? constant.name() : "null";
    }
    if (value instanceof Date date && value.getClass() == Date.class) {
      return date.toInstant().toString();
    }
    if (value instanceof Buffer buffer) {
      return "buffer at " + buffer.position() + " of " + buffer.limit();
    }
    String type = value.getClass().getName();
    boolean printable =
        value instanceof CharSequence
            || value instanceof AtomicBoolean
            || type.matches(
                "java\\.(lang\\.(Boolean|Character)|time\\.\\w+|util\\.(UUID|Locale|BitSet))")
            || (value instanceof Number && type.startsWith("java."));
    if (!printable) {
      return isOpen(value.getClass())
              || value.getClass().getModule().getLayer() == null
              || value.getClass().isSynthetic()
          ? "function"
          : nameOf(value);
    }
    String text = value.toString();
    return Printer.quoted(
        text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text, value);
  }
}
