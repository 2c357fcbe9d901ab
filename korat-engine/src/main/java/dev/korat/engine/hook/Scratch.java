package dev.korat.engine.hook;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Set;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Logs how to undo what resumable code does to the JDK's collections. Only classes whose behaviour
 * is known are logged; a change to any other taints the run.
 */
@SuppressWarnings({"unchecked", "JdkObsolete", "UndefinedEquals"})
public final class Scratch {
  private static final Class<?> SET_FROM_MAP =
      Collections.newSetFromMap(new HashMap<>()).getClass();

  private static final Trail.Undo REMOVE = (set, n, element) -> ((Set<?>) set).remove(element);
  private static final Trail.Undo DROP_FIRST =
      (deque, n, value) -> ((Deque<?>) deque).removeFirst();
  private static final Trail.Undo DROP_LAST = (deque, n, value) -> ((Deque<?>) deque).removeLast();
  private static final Trail.Undo DROP_AT = (list, n, value) -> ((List<?>) list).remove((int) n);
  private static final Trail.Undo PUT_FIRST = (deque, n, value) -> addFirst(deque, value);
  private static final Trail.Undo ADD =
      (all, n, value) -> ((Collection<@Nullable Object>) all).add(value);
  private static final Trail.Undo REMOVE_KEY = (map, n, key) -> ((Map<?, ?>) map).remove(key);
  private static final Trail.Undo CLEAR_BIT = (bits, n, value) -> ((BitSet) bits).clear((int) n);
  private static final Trail.Undo TRUNCATE =
      (text, n, value) -> ((StringBuilder) text).setLength((int) n);
  private static final Trail.Undo REWIND = (cursor, n, value) -> ((Cursor) cursor).next = (int) n;
  private static final Trail.Undo PUT_BACK =
      (map, n, entry) -> {
        @Nullable Object[] pair = (Object[]) Objects.requireNonNull(entry);
        ((Map<@Nullable Object, @Nullable Object>) map).put(pair[0], pair[1]);
      };
  private static final Trail.Undo REFILL =
      (all, n, elements) -> {
        ((Collection<?>) all).clear();
        Collections.addAll((Collection<Object>) all, (Object[]) Objects.requireNonNull(elements));
      };

  private Scratch() {}

  @SuppressWarnings("NullAway") // A LinkedList may hold null.
  private static void addFirst(Object deque, @Nullable Object element) {
    ((Deque<Object>) deque).addFirst(element);
  }

  private static boolean isSet(Class<?> type) {
    return type == HashSet.class
        || type == SET_FROM_MAP
        || type == LinkedHashSet.class
        || type == TreeSet.class;
  }

  private static boolean isDeque(Class<?> type) {
    return type == LinkedList.class || type == ArrayDeque.class;
  }

  private static boolean isList(Class<?> type) {
    return type == ArrayList.class || type == Stack.class;
  }

  private static boolean isMap(Class<?> type) {
    return type == HashMap.class
        || type == IdentityHashMap.class
        || type == LinkedHashMap.class
        || type == TreeMap.class;
  }

  public static boolean add(Object target, @Nullable Object element, Suspension run) {
    Class<?> type = target.getClass();
    if (type == HashSet.class) {
      return logged(
          ((HashSet<@Nullable Object>) target).add(element), REMOVE, target, element, run);
    }
    if (type == LinkedList.class) {
      return logged(
          ((LinkedList<@Nullable Object>) target).add(element), DROP_LAST, target, null, run);
    }
    Collection<@Nullable Object> collection = (Collection<@Nullable Object>) target;
    if (isList(type)) {
      run.trail.scratch(DROP_AT, target, collection.size(), null);
      return collection.add(element);
    }
    if (isDeque(type) || isSet(type)) {
      return logged(
          collection.add(element), isDeque(type) ? DROP_LAST : REMOVE, target, element, run);
    }
    run.tainted = true;
    return collection.add(element);
  }

  private static boolean logged(
      boolean changed, Trail.Undo undo, Object target, @Nullable Object element, Suspension run) {
    if (changed && !run.isYoung(target)) {
      run.trail.scratch(undo, target, 0, element);
    }
    return changed;
  }

  /** Comes after an element was added at the front, or pushed. */
  public static void addedFirst(Object target, Suspension run) {
    if (target.getClass() == Stack.class) {
      addedLast(target, run);
    } else {
      run.tainted |= !logged(isDeque(target.getClass()), DROP_FIRST, target, null, run);
    }
  }

  public static void addedLast(Object target, Suspension run) {
    if (isList(target.getClass())) {
      run.trail.scratch(DROP_AT, target, ((List<?>) target).size() - 1L, null);
    } else {
      run.tainted |= !logged(isDeque(target.getClass()), DROP_LAST, target, null, run);
    }
  }

  /** Comes before the first element is taken, or popped. */
  public static void takingFirst(Object target, Suspension run) {
    if (run.isYoung(target)) {
      return;
    }
    if (target.getClass() == Stack.class) {
      takingLast(target, run);
    } else if (!isDeque(target.getClass())) {
      changing(target, run);
    } else if (!((Deque<?>) target).isEmpty()) {
      run.trail.scratch(PUT_FIRST, target, 0, ((Deque<?>) target).getFirst());
    }
  }

  public static void takingLast(Object target, Suspension run) {
    Class<?> type = target.getClass();
    if (isList(type) && target instanceof List<?> list && !list.isEmpty()) {
      run.trail.scratch(ADD, target, 0, list.getLast());
    } else if (isDeque(type) && target instanceof Deque<?> deque && !deque.isEmpty()) {
      run.trail.scratch(ADD, target, 0, deque.getLast());
    } else {
      changing(target, run);
    }
  }

  /** Comes before any other change to a collection, and copies it. */
  public static void changing(Object target, Suspension run) {
    if (run.isYoung(target)) {
      return;
    }
    Class<?> type = target.getClass();
    if (isSet(type) || isDeque(type) || isList(type)) {
      run.trail.scratch(REFILL, target, 0, ((Collection<?>) target).toArray());
    } else {
      run.tainted = true;
    }
  }

  public static @Nullable Object put(
      Object target, @Nullable Object key, @Nullable Object value, Suspension run) {
    Map<@Nullable Object, @Nullable Object> map = (Map<@Nullable Object, @Nullable Object>) target;
    if (!isMap(target.getClass())) {
      run.tainted = true;
      return map.put(key, value);
    }
    int size = map.size();
    Object before = map.put(key, value);
    boolean added = map.size() > size;
    run.trail.scratch(
        added ? REMOVE_KEY : PUT_BACK,
        target,
        0,
        added ? key : new @Nullable Object[] {key, before});
    return before;
  }

  public static @Nullable Object putIfAbsent(
      Object map, @Nullable Object key, @Nullable Object value, Suspension run) {
    if (!isMap(map.getClass())) {
      run.tainted = true;
      return ((Map<@Nullable Object, @Nullable Object>) map).putIfAbsent(key, value);
    }
    Object present = ((Map<?, ?>) map).get(key);
    return present != null ? present : put(map, key, value, run);
  }

  public static @Nullable Object remove(Object target, @Nullable Object key, Suspension run) {
    Map<?, ?> map = (Map<?, ?>) target;
    int size = map.size();
    Object value = map.remove(key);
    // A linked map would get the entry back in another place.
    if (!isMap(target.getClass()) || target instanceof LinkedHashMap) {
      run.tainted = true;
    } else if (map.size() < size) {
      run.trail.scratch(PUT_BACK, target, 0, new @Nullable Object[] {key, value});
    }
    return value;
  }

  public static void set(Object bits, int index, Suspension run) {
    if (!((BitSet) bits).get(index)) {
      run.trail.scratch(CLEAR_BIT, bits, index, null);
      ((BitSet) bits).set(index);
    }
  }

  public static void appending(Object text, Suspension run) {
    run.trail.scratch(TRUNCATE, text, ((StringBuilder) text).length(), null);
  }

  /** The JDK's own iterators cannot be wound back, and fail once a change has been undone. */
  public static Iterator<?> iterator(Object target, Suspension run) {
    if (target instanceof List<?> list && target instanceof RandomAccess) {
      return new Cursor(list, list, run);
    }
    if (target instanceof Collection<?> all && target.getClass().getClassLoader() == null) {
      return new Cursor(all, Arrays.asList(all.toArray()), run);
    }
    run.tainted = true;
    return ((Iterable<?>) target).iterator();
  }

  /** Comes before {@code next} or {@code hasNext}. */
  public static void iterating(Object iterator, Suspension run) {
    if (!(iterator instanceof Cursor)) {
      run.tainted = true;
    }
  }

  private static final class Cursor implements Iterator<@Nullable Object> {
    private final Collection<?> source;
    private final List<?> elements;
    private final Suspension run;
    private int removed;
    private final int size;
    int next;

    Cursor(Collection<?> source, List<?> elements, Suspension run) {
      this.source = source;
      this.elements = elements;
      this.run = run;
      this.size = elements.size();
    }

    @Override
    public boolean hasNext() {
      return source instanceof List<?> ? next - removed != source.size() : next < size;
    }

    @Override
    public @Nullable Object next() {
      if (source.size() != size - removed) {
        throw new ConcurrentModificationException();
      }
      if (next == size) {
        throw new NoSuchElementException();
      }
      run.trail.scratch(REWIND, this, next, null);
      return elements.get(source instanceof RandomAccess ? next++ - removed : next++);
    }

    @Override
    public void remove() {
      run.tainted = true;
      Iterator<?> real = source.iterator();
      for (int i = removed; i < next; i++) {
        real.next();
      }
      real.remove();
      removed++;
    }
  }
}
