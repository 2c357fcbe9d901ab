package dev.korat.engine.hook;

import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Field;
import java.math.BigInteger;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What instrumented code calls. Each sandbox defines this class anew, so its monitor is a constant
 * to the JIT compiler and is shared with no other thread.
 */
public final class Hooks {
  public static final Monitor MONITOR = new Monitor();

  public static final Suspension RUN = MONITOR.suspension;

  private static final int LARGE_ARRAY = 1 << 20;
  private static final int TEXT_STEPS = 4;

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
    // With the local, this is just short enough for both JIT compilers to inline.
    Monitor monitor = MONITOR;
    if (monitor.shared || (monitor.steps -= cost) < 0) {
      monitor.step(cost);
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
    // One large array is quickly made. If it is too large, the JVM says so.
    step(cells <= LARGE_ARRAY ? cells : LARGE_ARRAY + cells / 64);
    return cells;
  }

  /** Charges for a string. Its length is rounded, since it may hold a time or a hash. */
  public static void allocated(String text) {
    step(TEXT_STEPS + Integer.highestOneBit(text.length()) / 64);
  }

  public static void enterInitializer() {
    MONITOR.enterInitializer();
  }

  public static void leaveInitializer() {
    MONITOR.leaveInitializer();
  }

  /** Comes before an initialiser throws. */
  public static void failInitializer(Throwable thrown) {
    if (thrown instanceof OutOfMemoryError) {
      MONITOR.halt(Halt.Cause.MEMORY);
    }
    MONITOR.leaveInitializer();
  }

  /** Other threads find every slot filled and marked as written, and must not touch the search. */
  private static @Nullable Heap heap() {
    return MONITOR.isForeign() ? null : MONITOR.heap;
  }

  public static void read(int mark) {
    if (mark > 0 || MONITOR.observing) {
      readSlot(mark);
    }
  }

  private static void readSlot(int mark) {
    Heap heap = heap();
    if (heap != null) {
      heap.read(Math.abs(mark));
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
    Heap heap = mark == 0 ? null : heap();
    if (heap != null) {
      heap.write(Math.abs(mark));
    }
  }

  public static void readCell(Object array, int index) {
    Heap heap = heap();
    if (heap != null) {
      heap.readCell(array, index);
    }
  }

  public static void writeCell(Object array, int index) {
    Heap heap = heap();
    if (heap != null) {
      heap.writeCell(array, index);
    }
  }

  public static void escape(@Nullable Object value) {
    if (value != null && value.getClass().isArray()) {
      Heap heap = heap();
      if (heap != null) {
        heap.escape(value);
      }
    }
  }

  public static void expose(@Nullable Object value) {
    Heap heap = heap();
    if (value instanceof Tracked && heap != null) {
      heap.expose(value);
    } else {
      escape(value);
    }
  }

  public static void exposeAll() {
    Heap heap = heap();
    if (heap != null) {
      heap.exposeAll();
    }
  }

  /** Hides the marks from code that walks over a class's fields. */
  public static Field[] ownFields(Field[] fields) {
    return Arrays.stream(fields)
        .filter(field -> !field.getName().startsWith(Tracked.PREFIX))
        .toArray(Field[]::new);
  }

  public static int hashOnce(int hash) {
    return hash != 0 ? hash : MONITOR.chance.nextHash();
  }

  public static int identityHash(@Nullable Object value) {
    return value instanceof Tracked t ? t.korat$identity() : System.identityHashCode(value);
  }

  /** Three probes: less, equal and greater. Equality is the boundary of every ordering test. */
  public static void compare(int left, int right, int probe) {
    if (MONITOR.recording && !MONITOR.isForeign()) {
      MONITOR.coverage.reach(probe + 1 + Long.signum((long) left - right));
    }
  }

  @SuppressWarnings("ReferenceEquality") // It mirrors the comparison in the program.
  public static void compare(@Nullable Object left, @Nullable Object right, int probe) {
    if (MONITOR.recording && !MONITOR.isForeign()) {
      MONITOR.coverage.reach(left == right ? probe : probe + 1);
    }
  }

  /** One probe for each key of a switch, then one for the default. A key takes two characters. */
  public static void select(int value, String keys, int probe) {
    if (MONITOR.recording && !MONITOR.isForeign()) {
      int at = 0;
      while (at < keys.length() && (keys.charAt(at) << 16 | keys.charAt(at + 1)) != value) {
        at += 2;
      }
      MONITOR.coverage.reach(probe + at / 2);
    }
  }

  public static void enterCall() {
    Paths paths = MONITOR.coverage.paths;
    if (MONITOR.recording && !MONITOR.isForeign() && paths != null) {
      paths.enter();
    }
  }

  public static void leaveCall(int site) {
    Paths paths = MONITOR.coverage.paths;
    if (MONITOR.recording && !MONITOR.isForeign() && paths != null) {
      paths.leave(site);
    }
  }

  public static void calling() {
    MONITOR.calling();
  }

  public static void returned() {
    MONITOR.returned();
  }

  public static void result(@Nullable Object result) {
    MONITOR.result = result;
  }

  public static void threw(Throwable thrown) {
    MONITOR.thrown = thrown;
  }

  public static boolean[] probes(String className, int count) {
    return MONITOR.probes.computeIfAbsent(className, name -> new boolean[count]);
  }

  public static boolean premise(int index) {
    specCase(index);
    return true;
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
    if (MONITOR.isCautious() && (size > limit || size < -limit)) {
      throw MONITOR.stop();
    }
  }

  /** See {@link Gate#pass}. */
  public static long pass(@Nullable Object[] operands, Hazard hazard) {
    return MONITOR.gate.pass(hazard, operands);
  }

  public static MethodHandle guard(MethodHandle handle) throws ReflectiveOperationException {
    return MONITOR.gate.guard(handle);
  }

  public static InputStream input(InputStream current) {
    return MONITOR.gate.input(current);
  }

  public static <E> Set<E> unordered(Set<E> immutable) {
    return Unordered.set(immutable, MONITOR.chance);
  }

  public static <K, V> Map<K, V> unordered(Map<K, V> immutable) {
    return Unordered.map(immutable, MONITOR.chance);
  }

  public static @Nullable Object unordered(@Nullable Object collected) {
    return Unordered.ifImmutable(collected, MONITOR.chance);
  }

  public static void walk(@Nullable Object collection) {
    MONITOR.chance.walk(collection);
  }

  public static Random dice() {
    return MONITOR.chance.dice();
  }

  public static long seed() {
    return dice().nextLong();
  }

  public static Clock clock() {
    return clock(ZoneId.systemDefault());
  }

  public static Clock clock(ZoneId zone) {
    return MONITOR.chance.clock(Clock.system(zone));
  }

  public static long currentTimeMillis() {
    return MONITOR.chance.clock(Clock.systemUTC()).millis();
  }
}
