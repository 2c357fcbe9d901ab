package dev.korat.support;

import org.jspecify.annotations.Nullable;

/** A set of objects by identity, in the order of insertion: the value of a reach expression. */
@SuppressWarnings({"PatternMatchingInstanceof", "ReferenceEquality"})
public final class ObjectSet {
  // Inputs are small, and a scan asks for no identity hash.
  private Object[] members = new Object[8];
  private int size;

  /** Adds an object unless it is null or present, and says whether it did. */
  public boolean add(@Nullable Object object) {
    if (object == null || has(object)) {
      return false;
    }
    if (size == members.length) {
      Object[] larger = new Object[2 * size];
      for (int i = 0; i < size; i++) {
        larger[i] = members[i];
      }
      members = larger;
    }
    members[size++] = object;
    return true;
  }

  /** Adds the instances of a type: the value itself, or those in an array or collection. */
  public void addInstances(@Nullable Object value, Class<?> type) {
    if (type.isInstance(value)) {
      add(value);
    } else if (value != null) {
      for (Object element : Held.elements(value)) {
        addInstances(element, type);
      }
    }
  }

  public Object get(int index) {
    return members[index];
  }

  public boolean has(@Nullable Object object) {
    for (int i = 0; i < size; i++) {
      if (members[i] == object) {
        return true;
      }
    }
    return false;
  }

  public boolean contains(@Nullable Object object) {
    return has(object);
  }

  public int size() {
    return size;
  }

  /** The size, under the name that JML's own set types give it. */
  public int int_size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public boolean isSubset(ObjectSet other) {
    return difference(other).isEmpty();
  }

  public ObjectSet union(ObjectSet other) {
    ObjectSet union = difference(new ObjectSet());
    for (int i = 0; i < other.size; i++) {
      union.add(other.members[i]);
    }
    return union;
  }

  public ObjectSet intersection(ObjectSet other) {
    return difference(difference(other));
  }

  public ObjectSet difference(ObjectSet other) {
    ObjectSet difference = new ObjectSet();
    for (int i = 0; i < size; i++) {
      if (!other.has(members[i])) {
        difference.add(members[i]);
      }
    }
    return difference;
  }

  /** This set with one more object; this set does not change. */
  public ObjectSet insert(@Nullable Object object) {
    return union(only(object));
  }

  /** This set without an object; this set does not change. */
  public ObjectSet remove(@Nullable Object object) {
    return difference(only(object));
  }

  public Object[] toArray() {
    Object[] array = new Object[size];
    for (int i = 0; i < size; i++) {
      array[i] = members[i];
    }
    return array;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ObjectSet
        && size == ((ObjectSet) other).size
        && isSubset((ObjectSet) other);
  }

  @Override
  public int hashCode() {
    return size;
  }

  private static ObjectSet only(@Nullable Object object) {
    ObjectSet set = new ObjectSet();
    set.add(object);
    return set;
  }
}
