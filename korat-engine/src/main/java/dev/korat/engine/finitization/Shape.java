package dev.korat.engine.finitization;

import java.util.List;

/** A kind of object that has slots. Shapes are compared by identity: each has a pool of its own. */
public sealed interface Shape permits ClassShape, ArrayShape, Made, Roots {

  /** The domain of each slot; in a sequence, of the slots of one element. */
  List<Domain> domains();

  default Domain domain(int slot) {
    return domains().get(slot % domains().size());
  }

  /** Whether its objects differ in length. */
  default boolean isSequence() {
    return false;
  }

  /** Whether two slots may hold the same object. */
  boolean isShared();

  /** How many of its objects, of each length, one input of a scope may use. */
  default int capacity(int scope) {
    return Integer.MAX_VALUE;
  }
}
