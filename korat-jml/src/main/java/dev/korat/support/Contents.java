package dev.korat.support;

import java.lang.reflect.Modifier;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The state of one of the JDK's mutable objects, through its public methods. */
@SuppressWarnings({"unchecked", "PatternMatchingInstanceof", "JavaUtilDate", "JdkObsolete"})
final class Contents extends Shape {
  private final Function<Object, @Nullable Object[]> reader;
  private final @Nullable BiConsumer<Object, Object[]> writer;
  private final boolean references;

  private Contents(
      Function<Object, @Nullable Object[]> reader,
      @Nullable BiConsumer<Object, Object[]> writer,
      boolean references) {
    this.reader = reader;
    this.writer = writer;
    this.references = references;
  }

  static @Nullable Contents forClass(Class<?> type) {
    if (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type)) {
      return keptByJdk(type)
          ? new Contents(Contents::elements, isView(type) ? null : Contents::refill, true)
          : null;
    }
    if (type == Seq.class) {
      return new Contents(o -> ((Seq<?>) o).toArray(), null, true);
    }
    if (type == Optional.class || type == ObjectSet.class) {
      return new Contents(
          o -> o instanceof ObjectSet ? ((ObjectSet) o).toArray() : Held.elements(o), null, true);
    }
    if (type == AtomicReference.class) {
      return new Contents(
          o -> new Object[] {((AtomicReference<?>) o).get()},
          (o, v) -> ((AtomicReference<Object>) o).set(v[0]),
          true);
    }
    return ByteBuffer.class.isAssignableFrom(type)
        ? new Contents(Contents::readBuffer, Contents::writeBuffer, false)
        : forSingleValue(type);
  }

  private static @Nullable Contents forSingleValue(Class<?> type) {
    if (type == StringBuilder.class) {
      return value(
          StringBuilder::toString, (StringBuilder b, String v) -> b.replace(0, b.length(), v));
    }
    if (type == StringBuffer.class) {
      return value(
          StringBuffer::toString, (StringBuffer b, String v) -> b.replace(0, b.length(), v));
    }
    if (type == AtomicInteger.class) {
      return value(AtomicInteger::get, AtomicInteger::set);
    }
    if (type == AtomicLong.class) {
      return value(AtomicLong::get, AtomicLong::set);
    }
    if (type == AtomicBoolean.class) {
      return value(AtomicBoolean::get, AtomicBoolean::set);
    }
    if (type == Date.class) {
      return value(Date::getTime, Date::setTime);
    }
    if (type == BitSet.class) {
      return value(
          (BitSet bits) -> bits.get(0, bits.length()),
          (bits, saved) -> {
            bits.clear();
            bits.or(saved);
          });
    }
    return null;
  }

  private static <T, V> Contents value(Function<T, V> getter, BiConsumer<T, V> setter) {
    return new Contents(
        o -> new Object[] {getter.apply((T) o)}, (o, v) -> setter.accept((T) o, (V) v[0]), false);
  }

  /** Whether the elements lie in the JDK's fields, and not in those of a class of the user's. */
  static boolean keptByJdk(Class<?> type) {
    Class<?> base = type;
    while (!base.getName().startsWith("java.")) {
      base = base.getSuperclass();
    }
    return base != Object.class && !Modifier.isAbstract(base.getModifiers());
  }

  /** Whether a collection is immutable, or shows elements that another one owns. */
  private static boolean isView(Class<?> type) {
    String name = type.getName();
    return name.startsWith("java.")
        && name.contains("$")
        && !name.matches(".*\\$(ArrayList|Synchronized.*|Checked.*|SetFromMap|KeySetView)");
  }

  /** The elements of a collection, or the keys and values of a map in turn. */
  static @Nullable Object[] elements(Object container) {
    if (container instanceof Collection) {
      return ((Collection<?>) container).toArray();
    }
    List<Object> elements = new ArrayList<>();
    for (Map.Entry<?, ?> entry : ((Map<?, ?>) container).entrySet()) {
      elements.add(entry.getKey());
      elements.add(entry.getValue());
    }
    return elements.toArray();
  }

  private static void refill(Object container, Object[] elements) {
    if (container instanceof Map) {
      Map<Object, Object> map = (Map<Object, Object>) container;
      map.clear();
      for (int i = 0; i < elements.length; i += 2) {
        map.put(elements[i], elements[i + 1]);
      }
    } else if (container instanceof List && ((List<?>) container).size() == elements.length) {
      for (int i = 0; i < elements.length; i++) {
        ((List<Object>) container).set(i, elements[i]);
      }
    } else {
      ((Collection<?>) container).clear();
      Collections.addAll((Collection<Object>) container, elements);
    }
  }

  private static Object[] readBuffer(Object object) {
    ByteBuffer buffer = (ByteBuffer) object;
    ByteBuffer whole = buffer.duplicate();
    ((Buffer) whole).clear();
    List<Object> values = new ArrayList<>(Arrays.asList(buffer.position(), buffer.limit()));
    while (whole.hasRemaining()) {
      values.add(whole.get());
    }
    return values.toArray();
  }

  private static void writeBuffer(Object object, Object[] values) {
    ByteBuffer buffer = (ByteBuffer) object;
    ((Buffer) buffer).limit(buffer.capacity());
    for (int i = 2; i < values.length && !buffer.isReadOnly(); i++) {
      buffer.put(i - 2, (Byte) values[i]);
    }
    ((Buffer) buffer).position((Integer) values[0]).limit((Integer) values[1]);
  }

  /** Whether a difference in the slots is a change to this very object. */
  boolean isMutable() {
    return writer != null;
  }

  @Override
  Object capture(Object object) {
    return reader.apply(object);
  }

  @Override
  void restore(Object object, Object values) {
    if (writer != null) {
      writer.accept(object, (Object[]) values);
    }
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
