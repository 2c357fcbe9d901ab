package dev.korat.engine.symbolic;

import java.lang.reflect.Array;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Reads and writes the cells of arrays, at an index that may depend on the input. */
public final class Cells {
  /** In an array of up to so many numbers, a cell is a choice among all of them. */
  private static final int MOST_CHOICES = 256;

  /** In a longer one that depends on the input, the first few cells are tried first. */
  private static final int MOST_AT_ONCE = 64;

  /** Each of so many first cells of any other array is a path of its own. */
  private static final int MOST_CASES = 16;

  private final Tracker tracker;
  private final Terms terms;
  private final Object array;
  private final int length;

  public Cells(Tracker tracker, Object array) {
    this.tracker = tracker;
    this.terms = tracker.terms;
    this.array = array;
    this.length = Array.getLength(array);
  }

  public boolean isIntegral() {
    return !(array instanceof Object[] || array instanceof float[] || array instanceof double[]);
  }

  Term length() {
    return tracker.checked(tracker.memory.get(array, Memory.LENGTH), length, Integer.SIZE);
  }

  int width() {
    return array instanceof long[] ? Long.SIZE : Integer.SIZE;
  }

  /** The cell of an array of integers or booleans. */
  public Term at(int index) {
    long value =
        array instanceof boolean[] flags ? (flags[index] ? 1 : 0) : Array.getLong(array, index);
    return tracker.checked(tracker.memory.get(array, index), value, width());
  }

  /** Null if the access throws, or gives no integer. */
  @Nullable Term load(Term index, int site) {
    if (!reaches(index, site) || !isIntegral()) {
      return null;
    }
    return select(tracker, index, window(index, site), this::at);
  }

  /**
   * How many first cells to choose among. Most faults show in those, and each makes queries harder.
   */
  private int window(Term index, int site) {
    if (index.isConstant() || length <= MOST_AT_ONCE || !tracker.memory.hasSlots(array)) {
      return length;
    }
    int window =
        Math.min(length, index.value().intValue() < MOST_CASES / 2 ? MOST_CASES / 2 : MOST_CHOICES);
    tracker.decisions.within(terms.apply(Op.LESS, index, window), window, site + 3);
    return index.value().intValue() < window ? window : length;
  }

  /** The element at an index that is known to be below the count. */
  static Term select(Tracker tracker, Term index, int count, IntFunction<Term> elements) {
    if (index.isConstant() || count > MOST_CHOICES) {
      return elements.apply(tracker.fix(index));
    }
    Term chosen = elements.apply(count - 1);
    for (int i = count - 2; i >= 0; i--) {
      chosen =
          tracker.terms.choose(tracker.terms.apply(Op.EQUAL, index, i), elements.apply(i), chosen);
    }
    return chosen;
  }

  void store(Term index, Term value, int site) {
    if (!reaches(index, site) || !isIntegral()) {
      return;
    }
    int window = window(index, site);
    if (index.isConstant() || window > MOST_CHOICES) {
      tracker.memory.put(array, tracker.fix(index), value);
      return;
    }
    for (int i = 0; i < window; i++) {
      tracker.memory.put(array, i, terms.choose(terms.apply(Op.EQUAL, index, i), value, at(i)));
    }
  }

  private boolean reaches(Term index, int site) {
    if (!isWithin(tracker, index, length(), site)) {
      return false;
    }
    if (!isIntegral()) {
      split(tracker, index, site);
    }
    return true;
  }

  /** Decides whether an access throws. It takes three sites. */
  static boolean isWithin(Tracker tracker, Term index, Term length, int site) {
    if (tracker.isNegative(index, site) || !tracker.isLess(index, length, site + 1)) {
      return false;
    }
    if (!index.isConstant() && !length.isConstant()) {
      int now = length.value().intValue();
      tracker.decisions.within(tracker.terms.apply(Op.LESS, index, now), now, site + 2);
    }
    return true;
  }

  /** Makes a path of each value of an index that picks an object. */
  static void split(Tracker tracker, Term index, int site) {
    for (int i = 0; i < MOST_CASES && !index.isConstant(); i++) {
      if (tracker.decisions.decide(tracker.terms.apply(Op.EQUAL, index, i), site + 3 + i)) {
        return;
      }
    }
    tracker.fix(index);
  }
}
