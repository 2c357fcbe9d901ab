package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.ResolvedType;

/**
 * An object that the caller of a sequence still has: an earlier argument or result.
 *
 * @param source the part of the sequence that stands for it
 * @param declared the type of the parameter or the result
 * @param given the caller has made it
 * @param loose the object of the sequence does not lead to it
 */
record Held(Choice source, Class<?> type, ResolvedType declared, boolean given, boolean loose) {
  Held from(Choice other) {
    return new Held(other, type, declared, given, loose);
  }

  /** Whether a caller could pass it, with no unchecked cast. */
  boolean fits(ResolvedType parameter) {
    return parameter.arguments().isEmpty()
        ? parameter.raw().isAssignableFrom(type)
        : parameter.admits(declared);
  }

  Held loose(boolean now) {
    return now == loose ? this : new Held(source, type, declared, given, now);
  }
}
