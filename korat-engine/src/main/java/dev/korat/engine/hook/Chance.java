package dev.korat.engine.hook;

import java.time.Clock;
import java.time.Duration;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What a run can depend on besides its input: randomness, the clock, the machine and identity
 * hashes. A search gets the same random numbers and hashes every time. Inputs that are repeated to
 * see whether their verdicts vary get other hashes, and a later hour.
 */
public final class Chance {
  private static final int MOST_MILLIS_SKIPPED = (int) Duration.ofHours(12).toMillis();
  private static final long MOST_MILLIS_AHEAD = Duration.ofDays(14).toMillis();

  private static final Set<Class<?>> HASH_TABLES =
      Set.of(HashMap.class, HashSet.class, ConcurrentHashMap.class, IdentityHashMap.class);

  private final Monitor monitor;
  private final Random dice = new Random(1);
  private final Random variation = new Random(2);
  private boolean used;
  private boolean timed;
  private boolean machine;

  /** Some reading of the clock cannot be moved, or is kept for good, so none may be. */
  private boolean fixed;

  private long millisAhead;
  private boolean scrambling;
  private int lastHash;
  private int salt;
  private boolean enumOrder;
  private boolean jdkEnumOrder;
  private boolean ordered;
  private boolean hashOrder;
  private boolean reordered;
  private OptionalInt lastingSalt = OptionalInt.empty();

  Chance(Monitor monitor) {
    this.monitor = monitor;
  }

  /** Whether the code has ever asked for the time or for a random number. */
  public boolean isUsed() {
    return used;
  }

  /** The same, or for a fact about the machine. */
  public boolean hasDrawn() {
    return used || machine;
  }

  /** Whether the code has gone through a set or a map whose order varies. */
  public boolean hasSeenOrder() {
    return enumOrder || jdkEnumOrder || ordered || hashOrder;
  }

  void readMachine() {
    machine = true;
  }

  boolean watchesTime() {
    return timed;
  }

  /** Stands in for a generator that has no seed. */
  public Random dice() {
    used = true;
    return dice;
  }

  void drawUnseeded() {
    used = true;
    monitor.recording = false;
  }

  void readStopwatch() {
    used = true;
    timed = true;
  }

  void readFixedClock() {
    readStopwatch();
    fixed = true;
    millisAhead = 0;
  }

  /** Stands in for the system's clock. */
  public Clock clock(Clock system) {
    readStopwatch();
    fixed |= monitor.isInitializing();
    return millisAhead == 0 ? system : Clock.offset(system, Duration.ofMillis(millisAhead));
  }

  public int nextHash() {
    return scrambling ? 1 + variation.nextInt(Integer.MAX_VALUE) : ++lastHash;
  }

  /**
   * Whether new objects get hashes as scattered as the JVM's own. If so, each call also gives the
   * immutable sets and maps another order.
   */
  public void scrambleHashes(boolean scattered) {
    scrambling = scattered;
    salt = scattered ? variation.nextInt() | 1 : 0;
  }

  /** From now on each immutable set keeps its first order, as in a JVM. The number picks one. */
  public void keepOrders(int number) {
    lastingSalt = OptionalInt.of(number == 0 ? 0 : new SplittableRandom(number).nextInt() | 1);
  }

  /** Whether an immutable set has been gone through in two orders, which no JVM would do. */
  public boolean hasReordered() {
    return reordered;
  }

  /** The salt for a set that has had no order yet. */
  int salt() {
    ordered = true;
    return salt == 0 ? lastingSalt.orElse(0) : salt;
  }

  /** The salt for a set that has had an order. */
  int salt(int earlier) {
    int now = lastingSalt.isPresent() ? earlier : salt;
    reordered |= now != earlier;
    return now;
  }

  /** The place of an element with this hash in an immutable set. */
  static int scatter(int hash, int salt) {
    return salt == 0 ? hash : Integer.reverse(hash ^ salt) * salt;
  }

  /** Comes before the code goes through a collection or a map. */
  public void walk(@Nullable Object table) {
    if (table != null && HASH_TABLES.contains(table.getClass())) {
      Set<?> keys = table instanceof Map<?, ?> map ? map.keySet() : (Set<?>) table;
      try {
        hashOrder |= keys.size() > 1 && lastHash > 0;
        if (keys.size() > 1 && keys.iterator().next() instanceof Enum<?> key) {
          boolean inJdk = key.getDeclaringClass().getModule().isNamed();
          enumOrder |= !inJdk;
          jdkEnumOrder |= inJdk;
        }
      } catch (ConcurrentModificationException | NoSuchElementException changedMeanwhile) {
        // The code's own walk will meet that, if it is to.
      }
    }
  }

  /** Whether a run has depended on the hashes of enums, which only another sandbox can change. */
  public boolean hasSeenEnumsInHashOrder() {
    return enumOrder;
  }

  /** The same for enums of the JDK, whose hashes nothing can change. */
  public boolean hasSeenJdkEnumsInHashOrder() {
    return jdkEnumOrder;
  }

  /** Moves the clock on by some hours, if the code cannot tell. It never goes back. */
  public void skipTime() {
    if (timed && !fixed && !monitor.company.exists()) {
      millisAhead +=
          variation.nextInt(millisAhead < MOST_MILLIS_AHEAD ? MOST_MILLIS_SKIPPED : 1_000);
    }
  }
}
