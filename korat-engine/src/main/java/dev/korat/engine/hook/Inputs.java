package dev.korat.engine.hook;

import org.jspecify.annotations.Nullable;

/** The receiver and the arguments of the current candidate. Asking for one counts as a read. */
public interface Inputs {
  /** A primitive: an integral value, or the raw bits of a floating-point one. */
  long bits(int input);

  @Nullable Object reference(int input);
}
