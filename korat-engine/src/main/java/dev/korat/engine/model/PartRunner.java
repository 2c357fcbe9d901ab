package dev.korat.engine.model;

import java.util.Optional;
import java.util.function.Supplier;

/** One thread's way through a split search, as a thread with another copy of the engine sees it. */
public interface PartRunner {
  /** Samples the search and cuts it. The same code gives the same cuts. */
  Cuts split(int mostParts);

  /** Runs one part of the last split. */
  Tally run(int part);

  /** Whether valid inputs may have been rejected for being slow. All parts must then run again. */
  boolean wasHasty();

  /** Changes as long as the code under test gets on. Any thread may ask. */
  long pulse();

  /**
   * Has the watchdog look at the thread, which is to be done at its period.
   *
   * @return the given progress with the ending added, once the runner has been halted
   */
  default Optional<Progress> watch(Supplier<Progress> soFar) {
    return Optional.empty();
  }
}
