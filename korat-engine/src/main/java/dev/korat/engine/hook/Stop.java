package dev.korat.engine.hook;

/** Unwinds the code under test. The reason is kept by whoever throws it, as it may be caught. */
public final class Stop extends Error {
  private static final long serialVersionUID = 1;

  Stop() {
    super("stopped by Korat", null, false, false);
  }
}
