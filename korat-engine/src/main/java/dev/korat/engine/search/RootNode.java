package dev.korat.engine.search;

import dev.korat.engine.finitization.Roots;
import org.jspecify.annotations.Nullable;

/** The inputs of the call, which the candidate hands out, and then the static fields. */
final class RootNode extends Node {
  private final Roots roots;

  RootNode(Roots roots) {
    super(roots);
    this.roots = roots;
  }

  @Override
  Object instance() {
    return this;
  }

  @Override
  void install(Slot slot, @Nullable Object reference) {
    if (slot.index >= roots.inputCount()) {
      try {
        roots.staticField(slot.index).set(null, reference);
      } catch (IllegalAccessException e) {
        throw new LinkageError("cannot set " + roots.staticField(slot.index), e);
      }
    }
  }
}
