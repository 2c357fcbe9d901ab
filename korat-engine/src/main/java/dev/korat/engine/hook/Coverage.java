package dev.korat.engine.hook;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * What the calls under test have reached. Reaching a probe a second or third time in one call
 * counts as something new, because many faults in loops need that. A run's news can be kept or
 * forgotten.
 */
public final class Coverage {
  /** Probes below this number are not in the code, and stand for spec cases. */
  public static final int RESERVED_PROBES = 1024;

  private static final int COUNTED_HITS = 3;

  /** For each probe: the last run that reached it, and how often it did. */
  private long[] hits = new long[0];

  private long run = COUNTED_HITS;
  private boolean[] reached = new boolean[0];
  private int[] news = new int[64];
  private int newsCount;

  /** Is told of each branch instead, in a sandbox that traces calls. */
  public @Nullable Paths paths;

  public void reach(int probe) {
    if (paths != null) {
      paths.branch(probe);
      return;
    }
    if (probe >= hits.length) {
      hits = Arrays.copyOf(hits, 2 * probe + 1);
      reached = Arrays.copyOf(reached, COUNTED_HITS * hits.length);
    }
    int before = (int) Math.max(hits[probe] - run, 0);
    if (before < COUNTED_HITS) {
      hits[probe] = run + before + 1;
      note(probe * COUNTED_HITS + before);
    }
  }

  private void note(int goal) {
    if (!reached[goal]) {
      if (newsCount == news.length) {
        news = Arrays.copyOf(news, 2 * newsCount);
      }
      news[newsCount++] = goal;
      reached[goal] = true;
    }
  }

  public boolean hasNews() {
    return newsCount > 0;
  }

  /** What the last run was the first to reach. */
  public BitSet news() {
    BitSet goals = new BitSet();
    Arrays.stream(news, 0, newsCount).forEach(goals::set);
    return goals;
  }

  public void keepNews() {
    newsCount = 0;
  }

  /** Forgets the news of the last run, unless they were kept. */
  public void startRun() {
    run += COUNTED_HITS;
    while (newsCount > 0) {
      reached[news[--newsCount]] = false;
    }
  }
}
