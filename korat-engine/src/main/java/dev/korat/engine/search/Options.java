package dev.korat.engine.search;

import dev.korat.engine.finitization.Constant;
import java.util.List;

/** A domain as one search sees it: its constants, then the objects of each of its pools. */
final class Options {
  final Constant[] constants;
  final Pool[] pools;

  /** A larger scope would have more constants or longer sequences. */
  final boolean grows;

  Options(List<Constant> constants, List<Pool> pools, boolean grows) {
    this.constants = constants.toArray(Constant[]::new);
    this.pools = pools.toArray(Pool[]::new);
    this.grows = grows;
  }
}
