package dev.korat.engine.finitization;

import java.util.List;

/** Arrays of one type. Their number has no bound of its own: the slots that hold them bound it. */
public final class ArrayShape implements Shape {
  private final Class<?> type;
  private final List<Domain> cell;
  private final boolean shared;

  public ArrayShape(Class<?> type, Domain cell, boolean shared) {
    this.type = type;
    this.cell = List.of(cell);
    this.shared = shared;
  }

  public Class<?> type() {
    return type;
  }

  @Override
  public List<Domain> domains() {
    return cell;
  }

  @Override
  public boolean isSequence() {
    return true;
  }

  @Override
  public boolean isShared() {
    return shared;
  }
}
