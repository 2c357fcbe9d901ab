package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Constant;
import dev.korat.engine.hook.Stop;
import dev.korat.engine.search.Fingerprints;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All that one object leads to, in canonical form: objects are numbered in the order in which they
 * are reached, so isomorphic heaps have the same hash. As a rule the heap can be put back from it.
 */
public final class Image {
  private static final int MOST_SLOTS = 50_000;

  private final Map<Class<?>, Layout> layouts;
  private final Predicate<Field> holdsData;
  private IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
  private final List<Object> objects = new ArrayList<>();
  private final List<Layout> layoutOfObjects = new ArrayList<>();
  private final List<@Nullable Object> references = new ArrayList<>();
  private final List<Object> values = new ArrayList<>();

  /** Filled when it is first asked. */
  private final Map<Object, Integer> placesOfValues = new HashMap<>();

  private long[] bits = new long[64];
  private int bitCount;
  private int slots;
  private long exact;
  private long shape;
  private boolean restorable;
  private boolean opaque;
  private int opened;
  private int ownObjects;
  private int ownValues;
  private long own;

  public Image() {
    this(field -> false, new HashMap<>());
  }

  /** Images that are to be compared share their layouts. */
  Image(Predicate<Field> holdsData, Map<Class<?>, Layout> layouts) {
    this.holdsData = holdsData;
    this.layouts = layouts;
  }

  /** Replaces the image by one of this object. */
  public Image of(@Nullable Object root) {
    // To clear the table would take as long as it did for the largest image so far.
    numbers = new IdentityHashMap<>(objects.size() + 1);
    objects.clear();
    layoutOfObjects.clear();
    references.clear();
    values.clear();
    placesOfValues.clear();
    bitCount = 0;
    slots = 0;
    exact = 0;
    shape = 0;
    restorable = true;
    opaque = false;
    opened = 0;
    add(root);
    ownObjects = objects.size();
    ownValues = values.size();
    own = exact;
    return this;
  }

  /** Takes in all that one more object leads to. */
  void add(@Nullable Object root) {
    try {
      refer(root);
      for (; opened < objects.size() && slots <= MOST_SLOTS; opened++) {
        open(objects.get(opened), layoutOfObjects.get(opened));
      }
      opaque |= slots > MOST_SLOTS;
    } catch (IllegalAccessException | RuntimeException | Stop unreadable) {
      opaque = true; // A view may be stale, or may wrap a collection of the user's.
    }
  }

  private void structure(long value) {
    exact = Fingerprints.mix(exact, value);
    shape = Fingerprints.mix(shape, value);
  }

  private void data(long value) {
    exact = Fingerprints.mix(exact, value);
  }

  private void refer(@Nullable Object value) {
    slots++;
    Integer number = value == null ? Integer.valueOf(-1) : numbers.get(value);
    if (number != null || value == null) {
      structure(Objects.requireNonNull(number));
      return;
    }
    Layout layout = layouts.get(value.getClass());
    if (layout == null) {
      layout = new Layout(value.getClass(), holdsData, layouts.size());
      layouts.put(value.getClass(), layout);
    }
    structure(layout.name);
    if (value instanceof Enum<?> constant) {
      structure(constant.name().hashCode());
    } else if (layout.kind == Layout.Kind.VALUE) {
      values.add(value);
      data(value instanceof Integer whole ? whole : Constant.hash(value.toString()));
    } else {
      numbers.put(value, objects.size());
      objects.add(value);
      layoutOfObjects.add(layout);
    }
  }

  private void open(Object object, Layout layout) throws IllegalAccessException {
    for (Field field : layout.references) {
      Object value = field.get(object);
      references.add(value);
      refer(value);
    }
    if (bitCount + layout.primitives.length > bits.length) {
      bits = Arrays.copyOf(bits, 2 * (bitCount + layout.primitives.length));
    }
    for (int i = 0; i < layout.primitives.length; i++) {
      long value = Layout.bits(layout.primitives[i], object);
      bits[bitCount++] = value;
      data(value);
      shape = layout.data[i] ? shape : Fingerprints.mix(shape, value);
    }
    restorable &= layout.kind != Layout.Kind.TEXT && layout.kind != Layout.Kind.CONTAINER;
    switch (layout.kind) {
      case ARRAY -> openArray(object);
      case CONTAINER -> openContainer(object);
      case TEXT -> data(Constant.hash(object.toString()));
      case OPAQUE -> opaque = true;
      default -> {}
    }
  }

  private void openArray(Object array) {
    int length = Array.getLength(array);
    structure(length);
    if (length > MOST_SLOTS) {
      opaque = true;
      return;
    }
    Object copy = Array.newInstance(array.getClass().getComponentType(), length);
    System.arraycopy(array, 0, copy, 0, length);
    references.add(copy);
    if (array instanceof Object[] cells) {
      for (Object cell : cells) {
        refer(cell);
      }
    } else {
      slots += length;
      for (int i = 0; i < length; i++) {
        data(cell(array, i));
      }
    }
  }

  /** Reflection on arrays is slow, so the commonest ones do without it. */
  @SuppressWarnings("IfChainToSwitch") // A switch on types would be a call for each cell.
  private static long cell(Object array, int index) {
    if (array instanceof int[] ints) {
      return ints[index];
    } else if (array instanceof long[] longs) {
      return longs[index];
    } else if (array instanceof byte[] bytes) {
      return bytes[index];
    } else if (array instanceof boolean[] flags) {
      return flags[index] ? 1 : 0;
    }
    return array instanceof char[] chars
        ? chars[index]
        : Double.doubleToRawLongBits(Array.getDouble(array, index));
  }

  private void openContainer(Object container) {
    if (container instanceof SortedMap<?, ?> sorted) {
      refer(sorted.comparator());
    } else if (container instanceof SortedSet<?> sorted) {
      refer(sorted.comparator());
    } else if (container instanceof PriorityQueue<?> sorted) {
      refer(sorted.comparator());
    }
    if (container instanceof Map<?, ?> map) {
      structure(map.size());
      map.forEach((key, value) -> {
        refer(key);
        refer(value);
      });
    } else if (container instanceof Collection<?> elements) {
      structure(elements.size());
      for (Object element : elements.toArray()) {
        refer(element);
      }
    } else {
      refer(
          container instanceof Optional<?> optional
              ? optional.orElse(null)
              : ((AtomicReference<?>) container).get());
    }
  }

  /** Gives every object the values that it had, if that is enough to bring the state back. */
  boolean restore() {
    if (!restorable || opaque) {
      return false;
    }
    int reference = 0;
    int primitive = 0;
    try {
      for (int i = 0; i < objects.size(); i++) {
        Object object = objects.get(i);
        Layout layout = layoutOfObjects.get(i);
        for (Field field : layout.references) {
          restore(field, object, references.get(reference++));
        }
        for (Field field : layout.primitives) {
          if (Layout.bits(field, object) != bits[primitive++]) {
            Layout.setBits(field, object, bits[primitive - 1]);
          }
        }
        if (layout.kind == Layout.Kind.ARRAY) {
          System.arraycopy(
              Objects.requireNonNull(references.get(reference++)),
              0,
              object,
              0,
              Array.getLength(object));
        }
      }
      return true;
    } catch (IllegalAccessException e) {
      return false;
    }
  }

  /** A final field, which could not be set, never has to be. */
  @SuppressWarnings("ReferenceEquality") // The user's equals must not run here.
  private static void restore(Field field, Object holder, @Nullable Object value)
      throws IllegalAccessException {
    if (field.get(holder) != value) {
      field.set(holder, value);
    }
  }

  /** The boxes, strings and other values that the objects hold. */
  List<Object> values() {
    return values;
  }

  /** In the order of their numbers. */
  List<Object> objects() {
    return objects;
  }

  Layout layoutOf(int object) {
    return layoutOfObjects.get(object);
  }

  /** The value of a primitive field, counted through all objects. */
  long bits(int field) {
    return bits[field];
  }

  /** Tells states apart, unless the image is opaque. */
  public long exact() {
    return exact;
  }

  /** The same, for all that the first object leads to. */
  long ofFirst() {
    return own;
  }

  /** Like {@link #exact}, without the values that the structure carries. */
  long shape() {
    return shape;
  }

  /** Whether it has a {@code subList} or the like, whose collection is out of sight. */
  boolean hasRangeView() {
    return layoutOfObjects.stream().anyMatch(layout -> layout.rangeView);
  }

  /** Whether some of the state could not be seen. */
  public boolean isOpaque() {
    return opaque;
  }

  /** The number of an object in the image, or -1. */
  int numberOf(@Nullable Object object) {
    return numbers.getOrDefault(object, -1);
  }

  /** Where the first object has another, or a value that is equal to it; -1 if nowhere. */
  int placeOf(Object object) {
    int number = numberOf(object);
    if (number >= 0) {
      return number < ownObjects ? number : -1;
    }
    if (!isValue(object)) {
      return -1;
    }
    for (int i = placesOfValues.isEmpty() ? 0 : ownValues; i < ownValues; i++) {
      placesOfValues.putIfAbsent(values.get(i), 2 * MOST_SLOTS + i);
    }
    return placesOfValues.getOrDefault(object, -1);
  }

  /** Whether it is of a class of values, of which some image has had one. */
  boolean isValue(Object object) {
    Layout layout = layouts.get(object.getClass());
    return layout != null && layout.kind == Layout.Kind.VALUE;
  }

  int size() {
    return slots + bitCount;
  }
}
