package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Choice;

/**
 * An object that the caller of a sequence still has: an earlier argument or result.
 *
 * @param source the part of the sequence that stands for it
 * @param given the caller has made it
 * @param loose the object of the sequence does not lead to it
 */
record Held(Choice source, Class<?> type, boolean given, boolean loose) {
  Held from(Choice other) {
    return new Held(other, type, given, loose);
  }

  Held loose(boolean now) {
    return now == loose ? this : new Held(source, type, given, now);
  }
}
