package dev.korat.engine.search;

import dev.korat.engine.finitization.Shape;
import org.jspecify.annotations.Nullable;

/** The inputs of the call. They are in no object: the candidate hands them out. */
final class RootNode extends Node {
  RootNode(Shape shape) {
    super(shape);
  }

  @Override
  Object instance() {
    return this;
  }

  @Override
  void install(Slot slot, @Nullable Object reference) {}
}
