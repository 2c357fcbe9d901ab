package dev.korat.engine.hook;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for what {@code Set.of} and {@code Map.of} return, whose order each JVM draws anew. It
 * has one order in every search, and others while inputs are repeated.
 */
public final class Unordered {
  private Unordered() {}

  /** The JDK's wrapper keeps the contract's snapshots from looking inside. */
  public static <E> Set<E> set(Set<E> original, Chance chance) {
    return original.size() < 2
        ? original
        : Collections.unmodifiableSet(new Elements<>(original, element -> element, chance));
  }

  public static <K, V> Map<K, V> map(Map<K, V> original, Chance chance) {
    return original.size() < 2
        ? original
        : Collections.unmodifiableMap(new Entries<>(original, chance));
  }

  /** For what a stream has collected, which may be anything. */
  public static @Nullable Object ifImmutable(@Nullable Object value, Chance chance) {
    if (value == null
        || !value.getClass().getName().startsWith("java.util.ImmutableCollections$")) {
      return value;
    }
    return value instanceof Set<?> set
        ? set(set, chance)
        : value instanceof Map<?, ?> map ? map(map, chance) : value;
  }

  private record Order<E>(int salt, List<E> elements) {}

  @SuppressWarnings("serial") // It is replaced when it is written.
  private static final class Elements<E> extends AbstractSet<E> implements Serializable {
    private final Set<E> original;
    private final Function<E, Object> key;
    private @Nullable Order<E> order;
    private final Chance chance;

    Elements(Set<E> original, Function<E, Object> key, Chance chance) {
      this.original = original;
      this.key = key;
      this.chance = chance;
    }

    @Override
    public Iterator<E> iterator() {
      Order<E> known = order;
      int salt = known == null ? chance.salt() : chance.salt(known.salt());
      if (known == null || known.salt() != salt) {
        known =
            new Order<>(
                salt,
                original.stream()
                    .sorted(Comparator.comparingInt(element -> rank(element, salt)))
                    .toList());
        order = known;
      }
      return known.elements().iterator();
    }

    private int rank(E element, int salt) {
      Object value = key.apply(element);
      return Chance.scatter(
          value instanceof Enum<?> e ? e.name().hashCode() : value.hashCode(), salt);
    }

    @Override
    public boolean contains(@Nullable Object element) {
      return original.contains(element);
    }

    @Override
    public int size() {
      return original.size();
    }

    private Object writeReplace() {
      return original;
    }
  }

  @SuppressWarnings("serial") // Likewise.
  private static final class Entries<K, V> extends AbstractMap<K, V> implements Serializable {
    private final Map<K, V> original;
    private final Set<Entry<K, V>> entries;

    Entries(Map<K, V> original, Chance chance) {
      this.original = original;
      this.entries = new Elements<>(original.entrySet(), Entry::getKey, chance);
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
      return entries;
    }

    @Override
    public @Nullable V get(@Nullable Object key) {
      return original.get(key);
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
      return original.containsKey(key);
    }

    @Override
    public boolean containsValue(@Nullable Object value) {
      return original.containsValue(value);
    }

    private Object writeReplace() {
      return original;
    }
  }
}
