package dev.korat.engine.hook;

import java.util.Arrays;
import java.util.BitSet;

/** Which probes the calls under test have reached. A run's news can be kept or forgotten. */
public final class Coverage {
  /** Probes below this number are not in the code, and stand for spec cases. */
  public static final int RESERVED_PROBES = 1024;

  private boolean[] reached = new boolean[1024];
  private int[] news = new int[64];
  private int newsCount;

  public void reach(int probe) {
    if (probe >= reached.length) {
      reached = Arrays.copyOf(reached, 2 * probe);
    }
    if (!reached[probe]) {
      if (newsCount == news.length) {
        news = Arrays.copyOf(news, 2 * newsCount);
      }
      news[newsCount++] = probe;
      reached[probe] = true;
    }
  }

  public boolean hasNews() {
    return newsCount > 0;
  }

  /** The probes that the last run was the first to reach. */
  public BitSet news() {
    BitSet probes = new BitSet();
    Arrays.stream(news, 0, newsCount).forEach(probes::set);
    return probes;
  }

  public void keepNews() {
    newsCount = 0;
  }

  public void forgetNews() {
    while (newsCount > 0) {
      reached[news[--newsCount]] = false;
    }
  }
}
