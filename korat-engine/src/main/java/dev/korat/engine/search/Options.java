package dev.korat.engine.search;

import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Domain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A domain as one search sees it: its constants, then the objects of each of its pools. */
final class Options {
  final Domain domain;
  final Constant[] constants;
  final Pool[] pools;
  final int claims;
  final int conflicts;
  final boolean byIndex;
  final boolean boxed;

  /**
   * The one pool, if its objects are all that there is besides constants, and are shared freely.
   */
  final @Nullable Pool plainPool;

  final @Nullable Class<?> outer;

  /** A larger scope would have more constants or longer sequences. */
  final boolean grows;

  /** Constants and pools outside the domain that runs have asked for, by their option. */
  private final List<Object> extras = new ArrayList<>();

  private final Map<Long, Integer> extraOptions = new HashMap<>();

  Options(Domain domain, List<Constant> constants, List<Pool> pools, boolean grows) {
    this.domain = domain;
    this.constants = constants.toArray(Constant[]::new);
    this.pools = pools.toArray(Pool[]::new);
    this.claims = domain.sharing().claims();
    this.conflicts = domain.sharing().conflicts();
    this.outer = domain.outer();
    this.byIndex = domain.isByIndex();
    this.boxed = domain.isBoxed();
    boolean plain = pools.size() == 1 && !byIndex && outer == null && conflicts == 0 && claims == 0;
    this.plainPool = plain && pools.get(0).isPlain() ? pools.get(0) : null;
    this.grows = grows;
  }

  /** Whether the domain has this number, or sequences of this length. */
  boolean has(long number) {
    for (Pool pool : pools) {
      if (pool.length == number) {
        return true;
      }
    }
    for (Constant constant : constants) {
      if (constant.bits() == number && constant.reference() != null) {
        return true;
      }
    }
    return false;
  }

  int extraOption(long number, Supplier<Object> constantOrPool) {
    return extraOptions.computeIfAbsent(
        number,
        key -> {
          extras.add(constantOrPool.get());
          return -extras.size();
        });
  }

  Object extra(int option) {
    return extras.get(-option - 1);
  }
}
