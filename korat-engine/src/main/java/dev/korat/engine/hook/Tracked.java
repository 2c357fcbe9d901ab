package dev.korat.engine.hook;

import org.jspecify.annotations.Nullable;

/**
 * Added to each of the module's classes. Beside each field stands a mark: the slot's number while
 * the field is unread, its negation once it is read, and 0 in objects that the program made itself.
 */
public interface Tracked {
  /** Starts the name of every member that the instrumenter adds. */
  String PREFIX = "korat$";

  /** Sets a field, counted from the topmost class down, to {@code bits} or {@code reference}. */
  void korat$put(int field, int mark, long bits, @Nullable Object reference);

  /** An identity hash that is the same on every run. */
  int korat$identity();
}
