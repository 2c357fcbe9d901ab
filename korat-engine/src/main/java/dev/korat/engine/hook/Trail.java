package dev.korat.engine.hook;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A log of what resumable code has changed, from which the changes can be undone, last first. */
public final class Trail {
  /** Undoes one change to a scratch object. */
  interface Undo {
    void apply(Object target, long number, @Nullable Object value);
  }

  private static final int CELL = -1;
  private static final int SCRATCH = -2;

  private int[] kinds = new int[64];
  private long[] numbers = new long[64];
  private @Nullable Object[] objects = new Object[3 * 64];
  private int size;

  public int size() {
    return size;
  }

  public void clear() {
    size = 0;
  }

  /** Comes before a write to a field, with the field's old value. */
  public static void field(@Nullable Object target, long bits, int field, Trail trail) {
    trail.add(field, target, bits, null, null);
  }

  public static void field(
      @Nullable Object target, @Nullable Object value, int field, Trail trail) {
    trail.add(field, target, 0, value, null);
  }

  /** Comes before a write to a cell. */
  public static void cell(Object array, int index, Trail trail) {
    if (array instanceof int[] ints) {
      trail.add(CELL, array, (long) ints[index] << 32 | index, null, null);
    } else if (array instanceof boolean[] flags) {
      trail.add(CELL, array, index, flags[index], null);
    } else {
      trail.add(
          CELL,
          array,
          index,
          array instanceof Object[] cells ? cells[index] : Array.get(array, index),
          null);
    }
  }

  void scratch(Undo undo, Object target, long number, @Nullable Object value) {
    add(SCRATCH, target, number, value, undo);
  }

  private void add(
      int kind, @Nullable Object target, long number, @Nullable Object value, @Nullable Undo undo) {
    if (size == kinds.length) {
      kinds = Arrays.copyOf(kinds, 2 * size);
      numbers = Arrays.copyOf(numbers, 2 * size);
      objects = Arrays.copyOf(objects, 6 * size);
    }
    kinds[size] = kind;
    numbers[size] = number;
    objects[3 * size] = target;
    objects[3 * size + 1] = value;
    if (undo != null) {
      objects[3 * size + 2] = undo;
    }
    size++;
  }

  public void undoTo(int height, Resumable code) {
    while (size > height) {
      int kind = kinds[--size];
      Object target = objects[3 * size];
      Object value = objects[3 * size + 1];
      if (kind >= 0) {
        code.undo(kind, target, numbers[size], value);
      } else if (kind == SCRATCH) {
        ((Undo) Objects.requireNonNull(objects[3 * size + 2]))
            .apply(Objects.requireNonNull(target), numbers[size], value);
      } else {
        undoCell(Objects.requireNonNull(target), numbers[size], value);
      }
    }
  }

  // The cast says that the cells may be null. A switch on types would be a call at each undo.
  @SuppressWarnings({"PatternMatchingInstanceof", "IfChainToSwitch"})
  private static void undoCell(Object array, long number, @Nullable Object value) {
    if (array instanceof int[] ints) {
      ints[(int) number] = (int) (number >> 32);
    } else if (array instanceof boolean[] flags) {
      flags[(int) number] = Boolean.TRUE.equals(value);
    } else if (array instanceof Object[]) {
      ((@Nullable Object[]) array)[(int) number] = value;
    } else {
      Array.set(array, (int) number, value);
    }
  }
}
