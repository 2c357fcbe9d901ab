package dev.korat.support;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * JML's {@code \seq}: an immutable sequence. An index out of range throws, which makes the clause
 * undefined.
 */
@SuppressWarnings({"PatternMatchingInstanceof", "ReferenceEquality"})
public final class Seq<T extends @Nullable Object> {
  public final int length;

  /** The name that earlier versions of OpenJML gave the length. */
  public final int size;

  private final @Nullable Object[] elements;

  private Seq(@Nullable Object[] elements) {
    this.elements = elements;
    this.length = elements.length;
    this.size = elements.length;
  }

  public static <T extends @Nullable Object> Seq<T> empty() {
    return new Seq<>(new Object[0]);
  }

  @SafeVarargs
  public static <T extends @Nullable Object> Seq<T> of(T... values) {
    @Nullable Object[] elements = new Object[values.length];
    for (int i = 0; i < values.length; i++) {
      elements[i] = values[i];
    }
    return new Seq<>(elements);
  }

  /**
   * JML's {@code ==} on sequences and their elements. Boxes count by value, since a model boxes its
   * numbers anew each time that it is evaluated.
   */
  public static boolean same(@Nullable Object a, @Nullable Object b) {
    return a == b || (a != null && isValue(a) && a.equals(b));
  }

  static boolean isValue(Object object) {
    return object instanceof Seq
        || object instanceof Boolean
        || object instanceof Character
        || (object instanceof Number && object.getClass().getName().startsWith("java.lang."));
  }

  public int length() {
    return length;
  }

  public int size() {
    return length;
  }

  public boolean isEmpty() {
    return length == 0;
  }

  @SuppressWarnings({"unchecked", "NullAway"})
  public T get(long index) {
    checkRange(index, index + 1);
    return (T) elements[(int) index];
  }

  public boolean contains(@Nullable Object value) {
    for (Object element : elements) {
      if (same(element, value)) {
        return true;
      }
    }
    return false;
  }

  /** Replaces an element, or at the length, adds one. */
  public Seq<T> put(int index, T value) {
    return splice(index, index == length ? index : index + 1, new @Nullable Object[] {value});
  }

  public Seq<T> insert(int index, T value) {
    return splice(index, index, new @Nullable Object[] {value});
  }

  public Seq<T> prepend(T value) {
    return insert(0, value);
  }

  public Seq<T> prepend(Seq<T> other) {
    return splice(0, 0, other.elements);
  }

  public Seq<T> append(T value) {
    return insert(length, value);
  }

  public Seq<T> append(Seq<T> other) {
    return splice(length, length, other.elements);
  }

  /** As earlier versions of OpenJML called {@link #append}. */
  public Seq<T> add(T value) {
    return append(value);
  }

  public Seq<T> add(int index, T value) {
    return insert(index, value);
  }

  public Seq<T> remove(int index) {
    return splice(index, index + 1, new Object[0]);
  }

  public static boolean equals(Seq<?> a, Seq<?> b) {
    return a.eq(b);
  }

  /** The elements from one index up to, but without, another. */
  public Seq<T> subseq(int from, int to) {
    checkRange(from, to);
    return new Seq<>(Arrays.copyOfRange(elements, from, to));
  }

  public T head() {
    return get(0);
  }

  public Seq<T> head(int count) {
    return subseq(0, count);
  }

  public Seq<T> tail() {
    return tail(1);
  }

  public Seq<T> tail(int from) {
    return subseq(from, length);
  }

  /** Whether the other sequence is a proper prefix of this one. */
  public boolean prefix(Seq<?> other) {
    return other.length < length && startsWith(other);
  }

  public boolean startsWith(Seq<?> other) {
    boolean matches = other.length <= length;
    for (int i = 0; matches && i < other.length; i++) {
      matches = same(elements[i], other.elements[i]);
    }
    return matches;
  }

  public boolean eq(Seq<?> other) {
    return length == other.length && startsWith(other);
  }

  public boolean ne(Seq<?> other) {
    return !eq(other);
  }

  public @Nullable Object[] toArray() {
    return elements.clone();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Seq && eq((Seq<?>) other);
  }

  /** Identity hashes differ from run to run, so the elements have no part in it. */
  @Override
  public int hashCode() {
    return length;
  }

  @Override
  public String toString() {
    return Describe.value(elements);
  }

  private Seq<T> splice(int from, int to, @Nullable Object[] middle) {
    checkRange(from, to);
    @Nullable Object[] joined = Arrays.copyOf(elements, length - (to - from) + middle.length);
    System.arraycopy(middle, 0, joined, from, middle.length);
    System.arraycopy(elements, to, joined, from + middle.length, length - to);
    return new Seq<>(joined);
  }

  private void checkRange(long from, long to) {
    if (from < 0 || from > to || to > length) {
      throw new IndexOutOfBoundsException(
          "[" + from + ", " + to + ") lies outside a \\seq of length " + length);
    }
  }
}
