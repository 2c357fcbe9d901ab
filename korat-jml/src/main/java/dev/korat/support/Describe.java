package dev.korat.support;

import dev.korat.support.OldState.Part;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/**
 * Values as text. The text is bounded, is the same on every run, and runs none of the user's code.
 * Null fields are left out, and an object that occurs twice gets a label: {@code Node#1{next=#1}}.
 */
@SuppressWarnings("PatternMatchingInstanceof")
public final class Describe {
  static final int MAX_LENGTH = 2000;
  private static final int MAX_ELEMENTS = 120;
  private static final int MAX_DEPTH = 40;

  private static final Without NOTHING = without("");

  private OldState state;
  private final List<String> omitted;
  private final StringBuilder text = new StringBuilder();
  private final IdentityHashMap<Object, Integer> labels = new IdentityHashMap<>();
  private final ObjectSet shown = new ObjectSet();
  private final ObjectSet shared;
  private final boolean sortsSets;

  private Describe(OldState state, List<String> omitted, ObjectSet shared, boolean sortsSets) {
    this.state = state;
    this.omitted = omitted;
    this.shared = shared;
    this.sortsSets = sortsSets;
  }

  /** Named values as they are now, such as {@code this = Tree{size=0}, key = 1}. */
  public static String inputs(String[] names, @Nullable Object[] values) {
    return inputs(new OldState(names, values));
  }

  /** The same, for an assertion. The names are separated by a comma and a space. */
  public static String state(String names, @Nullable Object... values) {
    return NOTHING.state(names, values);
  }

  /** Leaves out the fields whose values vary, given as {@code "Order.id, Order$Line.time"}. */
  public static Without without(String fields) {
    return new Without(Arrays.asList(fields.split(", ", -1)));
  }

  /** The texts for assertions, less some fields. */
  public static final class Without {
    private final List<String> fields;

    private Without(List<String> fields) {
      this.fields = fields;
    }

    /** As {@link Describe#state}. */
    public String state(String names, @Nullable Object... values) {
      String[] each = names.split(", ", -1);
      return write(new OldState(each, values), each, values);
    }

    /** As {@link Describe#value}. */
    public String value(@Nullable Object value) {
      @Nullable Object[] values = {value};
      return write(new OldState(new String[0], values), new String[0], values);
    }

    private String write(OldState state, String[] names, @Nullable Object[] values) {
      // The first pass finds the objects that need a label.
      ObjectSet shared = new ObjectSet();
      new Describe(state, fields, shared, true).all(names, values);
      return new Describe(state, fields, shared, true).all(names, values);
    }
  }

  /** The inputs of a recorded state, and then its static fields that are no constants. */
  static String inputs(OldState state) {
    List<String> names = new ArrayList<>(Arrays.asList(state.names()));
    List<@Nullable Object> values = new ArrayList<>(Arrays.asList(state.roots()));
    for (Part part : state.parts()) {
      for (int slot = 0;
          part.object instanceof Class && slot < Array.getLength(part.before);
          slot++) {
        Field field = ((Fields) part.shape).field(slot);
        Object value = Array.get(part.before, slot);
        if (!Modifier.isFinal(field.getModifiers()) || canChange(value, state)) {
          names.add(Leaves.name(field.getDeclaringClass()) + "." + field.getName());
          values.add(value);
        }
      }
    }
    return NOTHING.write(state, names.toArray(new String[0]), values.toArray());
  }

  private static boolean canChange(@Nullable Object value, OldState state) {
    Part part = value == null || value instanceof Enum ? null : state.partsOf(value);
    return part != null
        && (!(part.shape instanceof Contents) || ((Contents) part.shape).isMutable());
  }

  /** One value as it is now. */
  public static String value(@Nullable Object value) {
    return NOTHING.value(value);
  }

  /** A value as it was in a recorded state. */
  static String value(OldState state, @Nullable Object value) {
    return NOTHING.write(state, new String[0], new @Nullable Object[] {value});
  }

  private String all(String[] names, @Nullable Object[] values) {
    for (int i = 0; i < values.length; i++) {
      text.append(i > 0 ? ", " : "").append(i < names.length ? names[i] + " = " : "");
      append(values[i], 0);
    }
    return text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) + "..." : text.toString();
  }

  private void append(@Nullable Object value, int depth) {
    Part part = value == null || value instanceof Enum ? null : state.partsOf(value);
    boolean isEntry = value instanceof Map.Entry && value.getClass().getName().startsWith("java.");
    if (value == null || (part == null && !isEntry)) {
      text.append(Leaves.of(value));
    } else if (depth > MAX_DEPTH || text.length() > MAX_LENGTH) {
      text.append("...");
    } else if (isEntry) {
      entry((Map.Entry<?, ?>) value, depth + 1);
    } else if (!shown.add(value)) {
      shared.add(value);
      text.append('#').append(labels.get(value));
    } else {
      Class<?> type = value.getClass();
      boolean container = value instanceof Collection || value instanceof Map;
      text.append((type.isArray() || (container && Shape.isClosed(type))) ? "" : Leaves.name(type));
      if (shared.has(value)) {
        labels.put(value, labels.size() + 1);
        text.append('#').append(labels.size());
      }
      for (; part != null; part = part.next) {
        if (part.shape instanceof Fields) {
          if (!container || Array.getLength(part.before) > 0) {
            fields((Fields) part.shape, (Object[]) part.before, depth + 1);
          }
        } else {
          elements(value, part.before, depth + 1);
        }
      }
    }
  }

  private void fields(Fields shape, Object[] values, int depth) {
    String separator = "";
    text.append('{');
    for (int slot = 0; slot < values.length; slot++) {
      if (values[slot] != null && !isOmitted(shape.field(slot))) {
        text.append(separator).append(shape.field(slot).getName()).append('=');
        append(values[slot], depth);
        separator = ", ";
      }
    }
    text.append('}');
  }

  private boolean isOmitted(Field field) {
    String owner = field.getDeclaringClass().getName();
    return omitted.contains(owner.substring(owner.lastIndexOf('.') + 1) + "." + field.getName());
  }

  /** A state has nothing of an entry, which may be a view of its map, so this is its present. */
  private void entry(Map.Entry<?, ?> entry, int depth) {
    OldState outer = state;
    @Nullable Object[] pair;
    try {
      pair = new @Nullable Object[] {entry.getKey(), entry.getValue()};
    } catch (IllegalStateException removedFromItsMap) {
      text.append(Leaves.of(entry));
      return;
    }
    state = new OldState(new String[0], pair);
    append(pair[0], depth);
    text.append('=');
    append(pair[1], depth);
    state = outer;
  }

  private void elements(Object container, Object values, int depth) {
    boolean map = container instanceof Map;
    int width = map ? 2 : 1;
    int count = Array.getLength(values) / width;
    List<Integer> order = new ArrayList<>();
    for (int i = 0; i < count && i < MAX_ELEMENTS; i++) {
      order.add(i * width);
    }
    if (sortsSets && isUnordered(container)) {
      order.sort(Comparator.comparing(i -> sortKey(values, i, width)));
    }
    String separator = "";
    text.append(map ? '{' : '[');
    for (int index : order) {
      text.append(separator);
      append(Array.get(values, index), depth);
      if (map) {
        text.append('=');
        append(Array.get(values, index + 1), depth);
      }
      separator = ", ";
    }
    text.append(count > order.size() ? ", ... " + count + " in all" : "").append(map ? '}' : ']');
  }

  private String sortKey(Object values, int index, int width) {
    return new Describe(state, omitted, new ObjectSet(), false)
        .all(new String[0], Arrays.copyOfRange((Object[]) values, index, index + width));
  }

  private static boolean isUnordered(Object container) {
    return (container instanceof Set || container instanceof Map)
        && !(container instanceof SortedSet || container instanceof SortedMap)
        && !(container instanceof LinkedHashSet || container instanceof LinkedHashMap);
  }

  /** An exception's class and message, without the identity hashes that a message may hold. */
  static String thrown(Throwable thrown) {
    String message;
    try {
      message = thrown.getMessage();
    } catch (RuntimeException brokenOverride) {
      message = null;
    }
    String name = thrown.getClass().getName();
    return message == null
        ? name
        : name
            + ": "
            + Leaves.escape(message.replaceAll("(?<=[\\w;])@\\p{XDigit}{5,8}\\b", ""), '\n');
  }
}
