package dev.korat.engine.finitization;

import org.jspecify.annotations.Nullable;

/** Objects that come from running code on the values of their slots, which are made in order. */
public sealed interface Made extends Shape permits Recipe, InTurn, States {

  /** The object, or null if the values are refused. */
  @Nullable Object build(@Nullable Object[] values);

  /** Whether it stands for calls of a class that is built through its API. */
  boolean isCall();
}
