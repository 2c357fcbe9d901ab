package dev.korat.engine.hook;

import org.jspecify.annotations.Nullable;

/**
 * A saved frame of a predicate that is waiting for a slot. It does not change once the predicate
 * has unwound, so it can be resumed once for each of the slot's values.
 */
public abstract class Continuation {
  /** The frame that this one returns to. */
  public @Nullable Continuation caller;

  /** In the topmost frame, the slot that it waits for. */
  public int wanted;

  /** The frame returns false at once if its callee does, so it need not be resumed for that. */
  public boolean relaysFalse;

  /** Goes on from where it stopped. A result is passed as bits, or in {@link Suspension#result}. */
  public abstract long resume(long result);
}
