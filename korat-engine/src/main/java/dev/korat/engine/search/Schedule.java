package dev.korat.engine.search;

import dev.korat.engine.hook.Continuation;
import org.jspecify.annotations.Nullable;

/**
 * Picks the slot to give a value next, among those that threads wait for. The choice depends
 * neither on the order of the threads nor on earlier candidates, so every shard sees the same
 * search tree.
 */
final class Schedule {
  private Schedule() {}

  /** Null if every thread has ended. */
  static @Nullable Slot next(@Nullable Continuation[] threads, Store store) {
    Slot best = null;
    long bestRank = Long.MIN_VALUE;
    for (Continuation frame : threads) {
      Slot slot = frame == null ? null : store.slot(frame.wanted);
      if (slot != null) {
        if (slot.chosen) {
          return slot;
        }
        long rank = rank(slot, threads);
        if (rank > bestRank) {
          best = slot;
          bestRank = rank;
        }
      }
    }
    return best;
  }

  /**
   * What most threads need comes first; then the newest object's slots, and shape before values.
   */
  private static long rank(Slot slot, @Nullable Continuation[] threads) {
    long waiters = 0;
    for (Continuation frame : threads) {
      waiters += frame != null && frame.wanted == slot.id ? 1 : 0;
    }
    long position = slot.holder.position;
    long shape = slot.options.pools.length > 0 ? 1 : 0;
    // The arguments come last, or the whole structure would be searched again for each.
    return position == 0
        ? -slot.index
        : waiters << 48 | position << 24 | shape << 23 | ((1 << 23) - 1 - slot.index);
  }
}
