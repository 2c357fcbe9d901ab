package dev.korat.engine.finitization;

import java.util.List;

/** The receiver and the arguments of a target, which are searched together like fields. */
public final class Roots implements Shape {
  private final List<Domain> inputs;

  public Roots(List<Domain> inputs) {
    this.inputs = List.copyOf(inputs);
  }

  @Override
  public List<Domain> domains() {
    return inputs;
  }

  @Override
  public boolean isShared() {
    return false;
  }

  @Override
  public int level(int ordinal, int length) {
    return 0;
  }
}
