package dev.korat.engine.hook;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the support class {@code OldState} in the quick copy of a contract, and copies
 * nothing. A method that is missing here fails to link, which leaves the input to the original.
 */
public final class QuickOldState {
  final Past past;

  @SuppressWarnings("UnusedVariable") // The parameters are those of the original, and the monitor.
  public QuickOldState(
      String[] names, @Nullable Object[] roots, Class<?>[] statics, Monitor monitor) {
    if (statics.length > 0) {
      throw monitor.stop();
    }
    past = Objects.requireNonNull(monitor.past);
    past.start();
  }

  public static boolean isAssumed(Monitor monitor) {
    return Objects.requireNonNull(monitor.past).isAssumed();
  }

  /** Starts the call under test without noting its coverage. */
  public static void calling(Monitor monitor) {
    monitor.calling();
    monitor.recording = false;
  }

  public boolean existed(Object object) {
    return past.existed(object);
  }

  public void enter() {
    past.enter();
  }

  public void leave() {
    past.leave();
  }

  /** Only inputs whose whole state is in slots get here. */
  public boolean isComplete() {
    return true;
  }

  /** Takes the place of a call of {@code changedParts} that drops the result. */
  public void fixChanges() {
    past.fix();
  }
}
