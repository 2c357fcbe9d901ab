package dev.korat.engine.hook;

import org.jspecify.annotations.Nullable;

/** A target's assumptions, rewritten so that they stop at the first read of a slot. */
public interface Resumable {
  /** Runs an assumption whose inputs have values. Returns 1 or 0, or anything if it suspends. */
  long start(int assumption, Inputs inputs);

  /** Puts back the old value of the field with this number. */
  void undo(int field, @Nullable Object target, long bits, @Nullable Object reference);
}
