package dev.korat.engine.model;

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
}
