package dev.korat.engine.finitization;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The values that a slot may take, in order: constants, then objects of each shape. It is filled in
 * while the finitization is made, because shapes and domains refer to each other.
 */
public final class Domain {
  private final String name;
  private final List<IntFunction<List<Constant>>> small = new ArrayList<>();
  private final List<Shape> shapes = new ArrayList<>();
  private boolean nullable;
  private @Nullable String problem;

  /** Makes an empty domain for something like "field Tree.root", as messages will name it. */
  public Domain(String name) {
    this.name = name;
  }

  public Domain allowNull() {
    nullable = true;
    return this;
  }

  /** Adds values that grow with the scope. */
  public Domain add(IntFunction<List<Constant>> upToScope) {
    small.add(upToScope);
    return this;
  }

  /** Adds values, each from its level on. */
  public Domain add(List<Constant> constants) {
    return add(scope -> constants.stream().filter(c -> c.level() <= scope).toList());
  }

  public Domain add(Shape shape) {
    if (!shapes.contains(shape)) {
      shapes.add(shape);
    }
    return this;
  }

  /** Says why some of the type's values cannot be made. */
  void fail(String reason) {
    problem = problem == null ? reason : problem;
  }

  void remove(Shape shape) {
    shapes.remove(shape);
  }

  public String name() {
    return name;
  }

  public boolean isNullable() {
    return nullable;
  }

  public List<Shape> shapes() {
    return Collections.unmodifiableList(shapes);
  }

  @Nullable String problem() {
    return problem;
  }

  /** Whether it lost every value but null to a problem. */
  boolean isBroken() {
    return problem != null && small.isEmpty() && shapes.isEmpty();
  }

  public List<Constant> constants(Extent extent) {
    List<Constant> constants = new ArrayList<>();
    if (nullable) {
      constants.add(Constant.NULL);
    }
    small.forEach(values -> constants.addAll(values.apply(extent.scope())));
    if (extent.values() == Extent.Values.NARROW) {
      constants.removeIf(Constant::isNegative);
    }
    return constants;
  }

  /** The lengths of the sequences that it holds. */
  public List<Integer> lengths(Extent extent) {
    return IntStream.rangeClosed(0, extent.scope()).boxed().toList();
  }
}
