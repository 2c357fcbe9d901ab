package dev.korat.engine.hook;

import org.jspecify.annotations.Nullable;

/**
 * The state before a call, as the candidate knows it. A question that it cannot answer stops the
 * run.
 */
public interface Past {
  /** A set of locations. A field comes with its name, and a cell with null. */
  interface Locations {
    boolean has(Object object, @Nullable String field, int index);
  }

  /** Whether testing the assumptions again would neither fail nor change the input. */
  boolean isAssumed();

  /** Marks the point that counts as "before". */
  void start();

  /** Fixes the changes that count as the call's, unless that has been done. */
  void fix();

  /** Puts the old values back, until the matching {@link #leave}. */
  void enter();

  void leave();

  boolean existed(Object object);

  /** Whether the call changed a location that lies inside, or else outside, a set. */
  boolean changed(Locations locations, boolean inside);
}
