package dev.korat.support;

import dev.korat.support.OldState.Part;
import java.io.File;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Currency;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Values as text. The text is bounded, is the same on every run, and runs none of the user's code.
 * Null fields are left out, and an object that occurs twice gets a label: {@code Node#1{next=#1}}.
 */
@SuppressWarnings("PatternMatchingInstanceof")
public final class Describe {
  private static final int MAX_LENGTH = 2000;
  private static final int MAX_ELEMENTS = 120;
  private static final int MAX_DEPTH = 40;

  /** Types whose classes in the JDK print their value. */
  private static final List<Class<?>> PRINTABLE =
      Arrays.asList(
          BitSet.class,
          Charset.class,
          Currency.class,
          File.class,
          Locale.class,
          Path.class,
          Pattern.class,
          URI.class,
          UUID.class);

  private final OldState state;
  private final StringBuilder text = new StringBuilder();
  private final IdentityHashMap<Object, Integer> labels = new IdentityHashMap<>();
  private final ObjectSet shown = new ObjectSet();
  private final ObjectSet shared;
  private final boolean sortsSets;

  private Describe(OldState state, ObjectSet shared, boolean sortsSets) {
    this.state = state;
    this.shared = shared;
    this.sortsSets = sortsSets;
  }

  /** Named values as they are now, such as {@code this = Tree{size=0}, key = 1}. */
  public static String inputs(String[] names, @Nullable Object[] values) {
    return inputs(new OldState(names, values));
  }

  /** The same, for an assertion. The names are separated by a comma and a space. */
  public static String state(String names, @Nullable Object... values) {
    return inputs(names.split(", ", -1), values);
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
          names.add(name(field.getDeclaringClass()) + "." + field.getName());
          values.add(value);
        }
      }
    }
    return write(state, names.toArray(new String[0]), values.toArray());
  }

  private static boolean canChange(@Nullable Object value, OldState state) {
    Part part = value == null || value instanceof Enum ? null : state.partsOf(value);
    return part != null
        && (!(part.shape instanceof Contents) || ((Contents) part.shape).isMutable());
  }

  /** One value as it is now. */
  public static String value(@Nullable Object value) {
    return value(new OldState(new String[0], new @Nullable Object[] {value}), value);
  }

  /** A value as it was in a recorded state. */
  static String value(OldState state, @Nullable Object value) {
    return write(state, new String[0], new @Nullable Object[] {value});
  }

  private static String write(OldState state, String[] names, @Nullable Object[] values) {
    // The first pass finds the objects that need a label.
    ObjectSet shared = new ObjectSet();
    new Describe(state, shared, true).all(names, values);
    return new Describe(state, shared, true).all(names, values);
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
    if (value == null || part == null) {
      text.append(leaf(value));
    } else if (depth > MAX_DEPTH || text.length() > MAX_LENGTH) {
      text.append("...");
    } else if (!shown.add(value)) {
      shared.add(value);
      text.append('#').append(labels.get(value));
    } else {
      Class<?> type = value.getClass();
      boolean container = value instanceof Collection || value instanceof Map;
      text.append((type.isArray() || (container && Shape.isClosed(type))) ? "" : name(type));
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
      if (values[slot] != null) {
        text.append(separator).append(shape.field(slot).getName()).append('=');
        append(values[slot], depth);
        separator = ", ";
      }
    }
    text.append('}');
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
    return new Describe(state, new ObjectSet(), false)
        .all(new String[0], Arrays.copyOfRange((Object[]) values, index, index + width));
  }

  private static boolean isUnordered(Object container) {
    return (container instanceof Set || container instanceof Map)
        && !(container instanceof SortedSet || container instanceof SortedMap)
        && !(container instanceof LinkedHashSet || container instanceof LinkedHashMap);
  }

  private static String leaf(@Nullable Object value) {
    if (value == null) {
      return "null";
    }
    if (value instanceof String || value instanceof Character) {
      return quote(value.toString(), value instanceof String ? '"' : '\'');
    }
    if (value instanceof Enum) {
      return ((Enum<?>) value).name();
    }
    if (value instanceof Class) {
      return name((Class<?>) value);
    }
    String type = value.getClass().getName();
    boolean printable =
        value instanceof Boolean
            || (type.matches("(java|sun)\\..*")
                && PRINTABLE.stream().anyMatch(c -> c.isInstance(value)))
            || (Proxy.isProxyClass(value.getClass())
                && Proxy.getInvocationHandler(value) instanceof Table)
            || (type.startsWith("java.time.")
                && (!type.contains("$") || type.endsWith("$FixedClock")))
            || (value instanceof Number && type.startsWith("java."));
    return printable ? value.toString() : name(value.getClass());
  }

  private static String name(Class<?> type) {
    if (type.isSynthetic()) {
      return "lambda";
    }
    String name = type.isArray() ? type.getSimpleName() : type.getName();
    String simple = name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
    return simple.isEmpty() || Character.isDigit(simple.charAt(0))
        ? name.substring(name.lastIndexOf('.') + 1)
        : simple;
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
        : name + ": " + escape(message.replaceAll("(?<=[\\w;])@\\p{XDigit}{5,8}\\b", ""), '\n');
  }

  private static String quote(String value, char quote) {
    return quote + escape(value, quote) + quote;
  }

  private static String escape(String value, char quote) {
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < value.length() && i < MAX_LENGTH; i++) {
      char c = value.charAt(i);
      int control = "\n\r\t".indexOf(c);
      if (control >= 0) {
        escaped.append('\\').append("nrt".charAt(control));
      } else if (c < ' ' || c > '~') {
        escaped.append(String.format("\\u%04x", (int) c));
      } else {
        escaped.append(c == quote || c == '\\' ? "\\" : "").append(c);
      }
    }
    return escaped.toString();
  }
}
