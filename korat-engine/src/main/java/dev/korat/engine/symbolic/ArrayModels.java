package dev.korat.engine.symbolic;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The JDK's ways to copy, fill and compare arrays. */
final class ArrayModels {
  private static final int LONGEST = 4_096;

  private ArrayModels() {}

  static boolean apply(Invocation call, Object array) {
    Cells cells = new Cells(call.tracker, array);
    Term zero = call.terms.constant(0, Integer.SIZE);
    return switch (call.name) {
      case "clone" -> copyOf(call, array, zero, cells.length());
      case "copyOf" ->
          call.tracker.isNegative(call.integer(1), call.site)
              || copyOf(call, array, zero, call.integer(1));
      case "copyOfRange" ->
          !fits(call, call.integer(1), zero, cells.length(), call.site)
              || call.tracker.isLess(call.integer(2), call.integer(1), call.site + 2)
              || copyOf(
                  call,
                  array,
                  call.integer(1),
                  call.terms.apply(Op.SUBTRACT, call.integer(2), call.integer(1)));
      case "wrap" -> call.size() == 1;
      case "arraycopy" -> arraycopy(call, array);
      case "equals" -> call.owner.equals("java/util/Arrays") && equal(call, cells);
      case "fill", "sort", "setAll" -> !call.then(any -> call.tracker.memory.forgetCells(array));
      default -> false;
    };
  }

  /** Decides whether a range lies within a length. It takes two sites. */
  private static boolean fits(Invocation call, Term from, Term count, Term length, int site) {
    Term end = call.terms.apply(Op.ADD, call.terms.resize(from, Long.SIZE), count);
    return !call.tracker.isNegative(from, site) && !call.tracker.isLess(length, end, site + 1);
  }

  private static boolean copyOf(Invocation call, Object array, Term from, Term length) {
    int start = call.tracker.fix(from);
    int count = Math.min(length.value().intValue(), Array.getLength(array) - start);
    // The cells that a longer copy would have are not known.
    if (count < Array.getLength(array) - start && !length.isConstant()) {
      call.tracker.decisions.lose();
    }
    return call.then(copy -> {
      call.tracker.memory.put(copy, Memory.LENGTH, length);
      copy(call, array, start, copy, 0, count);
    });
  }

  private static boolean arraycopy(Invocation call, Object source) {
    Object target = call.operand(2);
    if (target == null || !target.getClass().isArray()) {
      return true;
    }
    Tracker tracker = call.tracker;
    Term count = call.integer(4);
    if (tracker.isNegative(count, call.site)
        || !fits(call, call.integer(1), count, new Cells(tracker, source).length(), call.site + 1)
        || !fits(
            call, call.integer(3), count, new Cells(tracker, target).length(), call.site + 3)) {
      return true;
    }
    if (!count.isConstant()) {
      tracker.decisions.lose();
    }
    int from = tracker.fix(call.integer(1));
    int to = tracker.fix(call.integer(3));
    return call.then(any -> copy(call, source, from, target, to, count.value().intValue()));
  }

  static void copy(Invocation call, Object source, int from, Object target, int to, int count) {
    Memory memory = call.tracker.memory;
    @Nullable Term[] moved = new Term[Math.min(count, LONGEST)];
    Arrays.setAll(moved, i -> memory.get(source, from + i));
    for (int i = 0; i < moved.length; i++) {
      memory.put(target, to + i, moved[i]);
    }
  }

  private static boolean equal(Invocation call, Cells a) {
    Object other = call.operand(1);
    if (call.size() != 2 || other == null || !a.isIntegral()) {
      return false;
    }
    Cells b = new Cells(call.tracker, other);
    if (!call.tracker.decisions.decide(
        call.terms.apply(Op.EQUAL, a.length(), b.length()), call.site)) {
      return true;
    }
    int length = call.tracker.fix(a.length());
    return length <= LONGEST
        && call.gives(
            call.terms.all(
                IntStream.range(0, length)
                    .mapToObj(i -> call.terms.apply(Op.EQUAL, a.at(i), b.at(i)))
                    .toList()));
  }
}
