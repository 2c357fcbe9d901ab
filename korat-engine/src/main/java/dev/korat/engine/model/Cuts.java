package dev.korat.engine.model;

import java.util.Arrays;
import java.util.List;

/**
 * Where a search is cut into parts.
 *
 * @param paths the first path of each part but the first, with the zeros at its end left off
 * @param openDomains how many domains the paths leave out
 */
public record Cuts(List<int[]> paths, int openDomains) {
  public static final Cuts NONE = new Cuts(List.of(), 0);

  public int parts() {
    return paths.size() + 1;
  }

  /** The same for cuts in the same places, also in another sandbox or process. */
  public long fingerprint() {
    long hash = openDomains;
    for (int[] path : paths) {
      hash = hash * 0x9E3779B97F4A7C15L + Arrays.hashCode(path);
    }
    return hash;
  }
}
