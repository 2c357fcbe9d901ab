package dev.korat.engine.hook;

import java.lang.reflect.Field;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What instrumented code calls. Each sandbox defines this class anew, so its monitor is a constant
 * to the JIT compiler and is shared with no other thread.
 */
public final class Hooks {
  public static final Monitor MONITOR = new Monitor();

  public static final Suspension RUN = MONITOR.suspension;

  private Hooks() {}

  public static long steps() {
    return MONITOR.steps;
  }

  /** Takes back the steps of code that is known to have changed nothing. */
  public static void refund(long stepsBefore) {
    MONITOR.steps = stepsBefore;
  }

  public static boolean isUnread(Object array, int index) {
    int slot = MONITOR.heap == null ? 0 : MONITOR.heap.unreadCell(array, index);
    if (slot != 0) {
      RUN.wanted = slot;
    }
    return slot != 0;
  }

  public static void step(int cost) {
    if ((MONITOR.steps -= cost) < 0) {
      throw MONITOR.stop();
    }
  }

  public static void entered(int method) {
    MONITOR.entered[method] = true;
  }

  public static void iterate(int cost) {
    MONITOR.contractIterations++;
    step(cost);
  }

  /** Charges for an array, and returns the number of cells so that dimensions can be chained. */
  public static int allocate(int outerCells, int length) {
    int cells = (int) Math.min((long) outerCells * Math.max(length, 0), Integer.MAX_VALUE);
    step(cells);
    return cells;
  }

  public static void enterInitializer() {
    MONITOR.enterInitializer();
  }

  public static void leaveInitializer() {
    MONITOR.leaveInitializer();
  }

  public static void read(int mark) {
    if ((mark > 0 || MONITOR.observing) && MONITOR.heap != null) {
      MONITOR.heap.read(Math.abs(mark));
    }
  }

  /** A read in a method that takes no step of its own. */
  public static void readKey(int mark) {
    if (mark != 0) {
      step(1);
      read(mark);
    }
  }

  public static void write(int mark) {
    if (mark != 0 && MONITOR.heap != null) {
      MONITOR.heap.write(Math.abs(mark));
    }
  }

  public static void readCell(Object array, int index) {
    if (MONITOR.heap != null) {
      MONITOR.heap.readCell(array, index);
    }
  }

  public static void writeCell(Object array, int index) {
    if (MONITOR.heap != null) {
      MONITOR.heap.writeCell(array, index);
    }
  }

  public static void escape(@Nullable Object value) {
    if (value != null && value.getClass().isArray() && MONITOR.heap != null) {
      MONITOR.heap.escape(value);
    }
  }

  public static void expose(@Nullable Object value) {
    if (value instanceof Tracked && MONITOR.heap != null) {
      MONITOR.heap.expose(value);
    } else {
      escape(value);
    }
  }

  public static void exposeAll() {
    if (MONITOR.heap != null) {
      MONITOR.heap.exposeAll();
    }
  }

  /** Hides the marks from code that walks over a class's fields. */
  public static Field[] ownFields(Field[] fields) {
    return Arrays.stream(fields)
        .filter(field -> !field.getName().startsWith(Tracked.PREFIX))
        .toArray(Field[]::new);
  }

  public static int hashOnce(int hash) {
    return hash != 0 ? hash : ++MONITOR.lastHash;
  }

  public static int identityHash(@Nullable Object value) {
    return value instanceof Tracked t ? t.korat$identity() : System.identityHashCode(value);
  }

  /** Three probes: less, equal and greater. Equality is the boundary of every ordering test. */
  public static void compare(int left, int right, int probe) {
    if (MONITOR.recording) {
      MONITOR.coverage.reach(probe + 1 + Long.signum((long) left - right));
    }
  }

  @SuppressWarnings("ReferenceEquality") // It mirrors the comparison in the program.
  public static void compare(@Nullable Object left, @Nullable Object right, int probe) {
    if (MONITOR.recording) {
      MONITOR.coverage.reach(left == right ? probe : probe + 1);
    }
  }

  /** One probe for each key of a switch, then one for the default. A key takes two characters. */
  public static void select(int value, String keys, int probe) {
    if (MONITOR.recording) {
      int at = 0;
      while (at < keys.length() && (keys.charAt(at) << 16 | keys.charAt(at + 1)) != value) {
        at += 2;
      }
      MONITOR.coverage.reach(probe + at / 2);
    }
  }

  public static void calling() {
    MONITOR.calling();
  }

  public static void returned() {
    MONITOR.returned();
  }

  public static void specCase(int index) {
    MONITOR.cases().set(index);
    MONITOR.coverage.reach(index % Coverage.RESERVED_PROBES);
  }

  public static void equality(int left, int right) {
    equality((long) left, (long) right);
  }

  public static void equality(long left, long right) {
    if (left != right) {
      MONITOR.differed = true;
      MONITOR.left = left;
      MONITOR.right = right;
    }
  }

  public static void equality(@Nullable Object left, @Nullable Object right) {
    if (left instanceof BigInteger a && right instanceof BigInteger b) {
      equality(a.longValue(), b.longValue());
    }
  }

  /** Comes before a JDK call whose time or memory grows with this argument. */
  public static void afford(long size, long limit) {
    if (MONITOR.cautious && (size > limit || size < -limit)) {
      throw MONITOR.stop();
    }
  }

  @SuppressWarnings(
      "DoNotCallSuggester") // It is called from bytecode that has no room for a throw.
  public static void exit() {
    throw MONITOR.exit();
  }

  @SuppressWarnings("DoNotCallSuggester") // Likewise.
  public static void forbid(String action) {
    throw MONITOR.forbid(action);
  }
}
