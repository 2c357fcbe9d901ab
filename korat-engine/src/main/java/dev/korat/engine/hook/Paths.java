package dev.korat.engine.hook;

import java.util.Arrays;

/**
 * The goals that one call under test has reached: each branch, and each path through a short call
 * from each place that makes it. Branches alone cannot tell a rotation at the root from one at a
 * leaf.
 */
public final class Paths {
  private static final int DEEPEST = 64;
  private static final int MOST_BRANCHES = 24;
  private static final int MOST_GOALS = 2_048;

  private final long[] outerPaths = new long[DEEPEST];
  private final int[] starts = new int[DEEPEST];
  private final int[] places = new int[MOST_GOALS];
  private final long[] paths = new long[MOST_GOALS];
  private int[] lastRun = new int[0];
  private int run;
  private int count;
  private int depth;
  private int branches;
  private long path;

  public void startRun() {
    run++;
    count = 0;
    depth = 0;
    branches = 0;
  }

  void branch(int probe) {
    branches++;
    path = (path + probe + 1) * 0x9E3779B97F4A7C15L;
    if (probe >= lastRun.length) {
      lastRun = Arrays.copyOf(lastRun, 2 * probe + 1);
    }
    if (lastRun[probe] != run) {
      lastRun[probe] = run;
      add(probe, 0);
    }
  }

  public void enter() {
    if (depth < DEEPEST) {
      outerPaths[depth] = path;
      starts[depth] = branches;
    }
    depth++;
    path = 0;
  }

  /** A call that throws never leaves, which only makes some later paths look new. */
  public void leave(int site) {
    if (depth > 0 && --depth < DEEPEST) {
      if (path != 0 && branches - starts[depth] <= MOST_BRANCHES) {
        add(site, path);
      }
      path += outerPaths[depth] * 0xBF58476D1CE4E5B9L;
    }
  }

  private void add(int place, long taken) {
    if (count < MOST_GOALS) {
      places[count] = place;
      paths[count++] = taken;
    }
  }

  public int count() {
    return count;
  }

  /** The probe of a branch, or the place of a call. */
  public int place(int goal) {
    return places[goal];
  }

  /** A hash of the branches that a call took; 0 for a branch. */
  public long path(int goal) {
    return paths[goal];
  }
}
