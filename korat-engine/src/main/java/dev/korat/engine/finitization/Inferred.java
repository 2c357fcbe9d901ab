package dev.korat.engine.finitization;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of one target, at every scope.
 *
 * @param notes the values that were left out because they cannot be made
 */
public record Inferred(Roots roots, List<String> notes) {

  /**
   * Drops every shape that has a slot with no values.
   *
   * @throws UnbuildableException if that leaves an input with none
   */
  static Inferred of(Roots roots, String finitization) {
    Set<Domain> domains = domainsOf(roots);
    boolean changed = true;
    while (changed) {
      changed = false;
      for (Domain domain : domains) {
        changed |= dropBrokenShapes(domain);
      }
    }
    domains.stream()
        .flatMap(domain -> domain.shapes().stream())
        .distinct()
        .forEach(Inferred::boundIfRecursive);
    String problem = problemOf(roots);
    if (problem != null) {
      throw new UnbuildableException(problem);
    }
    List<String> notes =
        domainsOf(roots).stream()
            .filter(domain -> domain.problem() != null)
            .map(domain -> "some values of " + domain.name() + " are left out: " + domain.problem())
            .toList();
    Stream<String> source =
        Stream.of(finitization).filter(name -> !name.isEmpty()).map(name -> "bounded by " + name);
    return new Inferred(
        roots, Stream.of(source, notes.stream(), roots.notes()).flatMap(some -> some).toList());
  }

  /** A record that can hold itself is counted like a class, or its inputs would have no end. */
  private static void boundIfRecursive(Shape shape) {
    if (shape instanceof Recipe recipe
        && !recipe.isSequence()
        && domainsOf(recipe).stream().anyMatch(domain -> domain.shapes().contains(recipe))) {
      recipe.markRecursive();
    }
  }

  private static boolean dropBrokenShapes(Domain domain) {
    boolean dropped = false;
    for (Shape shape : List.copyOf(domain.shapes())) {
      String problem = problemOf(shape);
      if (problem != null) {
        domain.remove(shape);
        domain.fail(problem);
        dropped = true;
      }
    }
    return dropped;
  }

  private static @Nullable String problemOf(Shape shape) {
    return shape.domains().stream()
        .filter(Domain::isBroken)
        .findFirst()
        .map(Domain::problem)
        .orElse(null);
  }

  public boolean hasDerivedSlots() {
    return domainsOf(roots).stream().anyMatch(Domain::isDerived);
  }

  /** Whether the JDK could read slots by calling a method of one of the objects. */
  public boolean hasCallbacks() {
    return domainsOf(roots).stream()
        .flatMap(domain -> domain.shapes().stream())
        .anyMatch(shape ->
            shape instanceof ClassShape objects
                ? hasCallbacks(objects.type())
                : shape instanceof Made && !shape.isSequence());
  }

  private static boolean hasCallbacks(Class<?> type) {
    return Comparable.class.isAssignableFrom(type)
        || Stream.of(type.getMethods())
            .filter(method -> List.of("equals", "hashCode").contains(method.getName()))
            .anyMatch(
                method -> !method.isSynthetic() && method.getDeclaringClass() != Object.class);
  }

  /** Every domain that can be reached from the shape. */
  public static Set<Domain> domainsOf(Shape start) {
    Set<Domain> domains = new LinkedHashSet<>();
    Deque<Domain> open = new ArrayDeque<>(start.domains());
    while (!open.isEmpty()) {
      Domain domain = open.remove();
      if (domains.add(domain)) {
        domain.shapes().forEach(shape -> open.addAll(shape.domains()));
      }
    }
    return domains;
  }
}
