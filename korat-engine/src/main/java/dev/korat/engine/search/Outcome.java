package dev.korat.engine.search;

/** What came of running the assumptions on a candidate. */
enum Outcome {
  HOLDS,
  FAILS,
  /** They ran out of steps. */
  UNFINISHED
}
