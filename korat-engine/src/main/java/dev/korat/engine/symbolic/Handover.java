package dev.korat.engine.symbolic;

import org.jspecify.annotations.Nullable;

/**
 * The terms of a call's operands on their way to the callee, and that of its result on the way
 * back.
 */
final class Handover {
  final String key;
  final @Nullable Term[] operands;

  /** The caller is the engine, which has no shadow. */
  final boolean isReflective;

  @Nullable Term result;

  /** Takes the method's name and descriptor. */
  Handover(String key, @Nullable Term[] operands, boolean isReflective) {
    this.key = key;
    this.operands = operands;
    this.isReflective = isReflective;
  }
}
