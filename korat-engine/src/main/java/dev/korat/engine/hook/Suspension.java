package dev.korat.engine.hook;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What resumable code and its driver share. The fields are public for the sandbox's sake. */
public final class Suspension {
  public final Trail trail = new Trail();

  /** The frames that have been saved while the code unwinds; {@code last} is null while it runs. */
  public @Nullable Continuation first;

  public @Nullable Continuation last;

  /** A reference that a resumed frame returns to its caller. */
  public @Nullable Object result;

  /** The slot behind the cell that was found unread. */
  public int wanted;

  /** Steps left. They are apart from the monitor's, which thus shows whether other code has run. */
  public long fuel;

  /** Something happened that the trail cannot undo. */
  public boolean tainted;

  private final Stop outOfFuel = new Stop();

  /** The latest collections that were made since the last checkpoint, which need no trail. */
  private @Nullable Object young;

  private @Nullable Object younger;

  public static void created(Object collection, Suspension run) {
    run.young = run.younger;
    run.younger = collection;
  }

  @SuppressWarnings("ReferenceEquality") // Equal collections are different scratch.
  boolean isYoung(Object collection) {
    return collection == younger || collection == young;
  }

  /** Whatever was made so far may be reached from a checkpoint from now on. */
  public void age() {
    if (younger != null) {
      young = null;
      younger = null;
    }
  }

  public void burn() {
    if (--fuel < 0) {
      throw outOfFuel;
    }
  }

  public void suspend(Continuation frame, int slot) {
    frame.wanted = slot;
    first = frame;
    age();
    last = frame;
  }

  public void unwind(Continuation frame, boolean relaysFalse) {
    frame.relaysFalse = relaysFalse;
    Objects.requireNonNull(last).caller = frame;
    last = frame;
  }
}
