package dev.korat.engine.hook;

import java.time.Clock;
import java.time.Duration;
import java.util.Random;

/**
 * What a run can depend on besides its input: randomness, the clock and identity hashes. A search
 * gets the same random numbers and hashes every time. Inputs that are repeated to see whether their
 * verdicts vary get other hashes, and a later hour.
 */
public final class Chance {
  private static final int MOST_MILLIS_SKIPPED = (int) Duration.ofHours(12).toMillis();
  private static final long MOST_MILLIS_AHEAD = Duration.ofDays(14).toMillis();

  private final Monitor monitor;
  private final Random dice = new Random(1);
  private final Random variation = new Random(2);
  private boolean used;
  private boolean timed;

  /** Some reading of the clock cannot be moved, or is kept for good, so none may be. */
  private boolean fixed;

  private long millisAhead;
  private boolean scrambling;
  private int lastHash;

  Chance(Monitor monitor) {
    this.monitor = monitor;
  }

  /** Whether the code has ever asked for the time or for a random number. */
  public boolean isUsed() {
    return used;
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

  /** Whether new objects get hashes as scattered as the JVM's own. */
  public void scrambleHashes(boolean scattered) {
    scrambling = scattered;
  }

  /** Moves the clock on by some hours, if the code cannot tell. It never goes back. */
  public void skipTime() {
    if (timed && !fixed && !monitor.company.exists()) {
      millisAhead +=
          variation.nextInt(millisAhead < MOST_MILLIS_AHEAD ? MOST_MILLIS_SKIPPED : 1_000);
    }
  }
}
