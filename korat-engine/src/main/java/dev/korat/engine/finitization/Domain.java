package dev.korat.engine.finitization;

import dev.korat.engine.model.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The values that a slot may take, in order: constants, then objects of each shape. It is filled in
 * while the finitization is made, because shapes and domains refer to each other.
 */
public final class Domain {
  /** A length that is listed for some scope up to this one may be used by any pass. */
  private static final int SAMPLED_SCOPES = 8;

  private final String name;
  private final List<IntFunction<List<Constant>>> small = new ArrayList<>();
  private final List<Shape> shapes = new ArrayList<>();
  private final List<Supplier<List<Constant>>> boundaries = new ArrayList<>();
  private final List<Supplier<List<Integer>>> boundaryLengths = new ArrayList<>();
  private final List<Shape> boundaryShapes = new ArrayList<>();
  private final Map<Extent, List<Constant>> constants = new HashMap<>();
  private final Map<Extent, List<Integer>> lengths = new HashMap<>();
  private Sharing sharing = Sharing.ANY;
  private @Nullable Scalar scalar;
  private @Nullable Class<?> outer;
  private @Nullable IntFunction<List<Integer>> listedLengths;
  private boolean otherLengths = true;
  private boolean byIndex;
  private boolean nullable;
  private boolean boxed;
  private boolean derived;
  private boolean intact;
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
  public Domain add(List<Constant> values) {
    return add(scope -> values.stream().filter(value -> value.level() <= scope).toList());
  }

  public Domain add(Shape shape) {
    if (!shapes.contains(shape)) {
      shapes.add(shape);
    }
    return this;
  }

  void addScalar(Scalar type) {
    scalar = type;
    add(type::upTo);
  }

  Domain addBoundaries(Supplier<List<Constant>> values) {
    boundaries.add(values);
    return this;
  }

  void addBoundaryLengths(Supplier<List<Integer>> values) {
    boundaryLengths.add(values);
  }

  void addBoundary(Shape shape) {
    boundaryShapes.add(shape);
  }

  void share(Sharing rule) {
    sharing = rule;
  }

  void markOuterInstance(Class<?> outerClass) {
    outer = outerClass;
  }

  /** The class around an inner class, if this is the domain of its outer instance. */
  public @Nullable Class<?> outer() {
    return outer;
  }

  void markScalar(@Nullable Scalar type) {
    scalar = type;
  }

  void fixLengths(IntFunction<List<Integer>> atScope, boolean boundariesToo) {
    listedLengths = atScope;
    otherLengths = boundariesToo;
  }

  /** Whether an edit may give one of its sequences this length. */
  public boolean allowsLength(int length) {
    return otherLengths
        || IntStream.rangeClosed(0, SAMPLED_SCOPES)
            .anyMatch(scope -> lengths(Extent.of(scope)).contains(length));
  }

  void markByIndex() {
    byIndex = true;
  }

  /** Whether the n-th slot of a sequence holds the n-th of its objects, with no choice. */
  public boolean isByIndex() {
    return byIndex;
  }

  void markBoxed() {
    boxed = true;
  }

  void markDerived() {
    derived = true;
  }

  /** Its listed values are the only ones: no pass may make up others. */
  Domain keepIntact() {
    intact = true;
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

  /** Whether its slots hold numbers as objects. */
  public boolean isBoxed() {
    return boxed && scalar != null;
  }

  /** Whether an assumption tests its number or its length for equality with another. */
  public boolean isDerived() {
    return derived && otherLengths;
  }

  public boolean isIntact() {
    return intact;
  }

  public @Nullable Scalar scalar() {
    return scalar;
  }

  public Sharing sharing() {
    return sharing;
  }

  public List<Shape> shapes() {
    return Collections.unmodifiableList(shapes);
  }

  public List<Shape> shapes(Extent extent) {
    return extent.hasBoundaries()
        ? Stream.concat(shapes.stream(), boundaryShapes.stream()).toList()
        : shapes();
  }

  @Nullable String problem() {
    return problem;
  }

  /** Whether it lost every value but null to a problem. */
  boolean isBroken() {
    return problem != null && small.isEmpty() && shapes.isEmpty();
  }

  public List<Constant> constants(Extent extent) {
    return constants.computeIfAbsent(extent, this::list);
  }

  private List<Constant> list(Extent extent) {
    List<Constant> all = new ArrayList<>(nullable ? List.of(Constant.NULL) : List.of());
    small.forEach(values -> all.addAll(values.apply(extent.scope())));
    if (extent.values() == Extent.Values.SIMPLEST && !intact) {
      Set<Class<?>> types = new HashSet<>();
      all.removeIf(each ->
          each.value() instanceof Value.Literal literal && !types.add(literal.value().getClass()));
    }
    if (extent.values() == Extent.Values.NARROW && scalar != null) {
      all.removeIf(Constant::isNegative);
    }
    if (extent.hasBoundaries()) {
      boundaries.forEach(values -> all.addAll(values.get()));
    }
    Set<Value> seen = new HashSet<>();
    return all.stream().filter(constant -> seen.add(constant.value())).toList();
  }

  /** The lengths of the sequences that it holds. */
  public List<Integer> lengths(Extent extent) {
    return lengths.computeIfAbsent(
        extent,
        key -> {
          Stream<Integer> beyond =
              boundaryLengths.stream()
                  .filter(values -> extent.hasBoundaries() && otherLengths)
                  .flatMap(values -> values.get().stream());
          Stream<Integer> within =
              listedLengths == null
                  ? IntStream.rangeClosed(0, extent.scope()).boxed()
                  : listedLengths.apply(extent.scope()).stream();
          return Stream.concat(within, beyond).distinct().toList();
        });
  }
}
