package dev.korat.engine.explore;

import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Domain;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Inferred;
import dev.korat.engine.finitization.Recipe;
import dev.korat.engine.finitization.Roots;
import dev.korat.engine.finitization.Shape;
import dev.korat.engine.finitization.States;
import dev.korat.engine.model.Evidence;
import dev.korat.engine.replay.Printer;
import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says in words which values a scope has. */
public final class ScopeValues {
  private static final int MOST_LISTED = 8;

  private final Roots roots;
  private final int scope;
  private final Set<Domain> seen = new HashSet<>();
  private final Set<Evidence.Bound> counts = new LinkedHashSet<>();
  private final Set<Evidence.Bound> values = new LinkedHashSet<>();

  private ScopeValues(Roots roots, int scope) {
    this.roots = roots;
    this.scope = scope;
  }

  /** The number of objects of each class, and then the values of each parameter and field. */
  public static List<Evidence.Bound> of(Roots roots, int scope) {
    if (scope < 0) {
      return List.of();
    }
    ScopeValues found = new ScopeValues(roots, scope);
    roots.domains().forEach(domain -> found.add(domain, nameOf(domain)));
    return Stream.concat(found.counts.stream(), found.values.stream()).toList();
  }

  /** The same for a search that has gone through the smaller scopes too. */
  static List<Evidence.Bound> upTo(Roots roots, int scope) {
    Extent last = Extent.of(scope);
    Extent before = Extent.of(Math.max(scope - 1, 0));
    boolean nested =
        scope < 1
            || Inferred.domainsOf(roots).stream()
                .allMatch(domain ->
                    printed(domain.constants(last)).containsAll(printed(domain.constants(before)))
                        && domain.lengths(last).containsAll(domain.lengths(before)));
    return Stream.concat(
            of(roots, scope).stream(),
            Stream.of(Evidence.Bound.OTHERS_BEFORE).filter(bound -> !nested))
        .toList();
  }

  private static Set<String> printed(List<Constant> constants) {
    return constants.stream().map(Printer::print).collect(Collectors.toSet());
  }

  private static String nameOf(Domain domain) {
    return domain.name().replaceAll("(field|parameter) ", "");
  }

  private void add(Domain domain, String name) {
    if (!seen.add(domain)) {
      return;
    }
    List<Constant> constants = domain.constants(Extent.of(scope));
    if (constants.stream().anyMatch(constant -> !constant.equals(Constant.NULL))) {
      values.add(new Evidence.Bound(name, describe(constants) + beyond(domain)));
    }
    for (Shape shape : domain.shapes()) {
      if (shape instanceof ClassShape objects) {
        addObjects(objects, domain);
      } else if (shape.isSequence()) {
        addSequences(shape, domain, name);
      } else if (shape instanceof States states) {
        addStates(states, domain);
      } else if (shape instanceof Recipe recipe) {
        addMade(recipe, name);
      }
    }
  }

  private void addStates(States states, Domain domain) {
    String type = states.repertoire().type().raw().getSimpleName();
    String calls =
        scope == 0
            ? "those that its constructors give"
            : "those that up to " + scope + (scope == 1 ? " call reaches" : " calls reach");
    counts.add(new Evidence.Bound("states of " + type, calls));
    if (!roots.domains().contains(domain) || states.holdersAmong(roots) > states.capacity(scope)) {
      counts.add(new Evidence.Bound(type + " objects", "up to " + states.capacity(scope)));
    }
  }

  private void addObjects(ClassShape objects, Domain domain) {
    if (!domain.name().equals("the receiver") && domain.outer() == null) {
      counts.add(
          new Evidence.Bound(
              objects.type().getSimpleName() + " objects", "up to " + objects.capacity(scope)));
    }
    if (objects.capacity(scope) > 0) {
      objects.domains().forEach(field -> add(field, nameOf(field)));
    }
  }

  private void addSequences(Shape shape, Domain domain, String name) {
    List<Long> lengths = domain.lengths(Extent.of(scope)).stream().map(Long::valueOf).toList();
    values.add(
        new Evidence.Bound(
            "length of " + name, range(lengths).orElse(lengths.toString()) + beyond(domain)));
    List<String> parts =
        shape.domains().size() == 2 ? List.of("keys", "values") : List.of("elements");
    for (int i = 0; i < parts.size() && !lengths.equals(List.of(0L)); i++) {
      add(shape.domains().get(i), parts.get(i) + " of " + name);
    }
  }

  /**
   * The slots of a record are its fields. Those of a function are a table that no user has seen.
   */
  private void addMade(Recipe recipe, String name) {
    Class<?> maker = recipe.maker().getDeclaringClass();
    if (maker.getPackageName().equals("dev.korat.support")) {
      values.add(new Evidence.Bound(name, "among a few functions"));
    } else if (maker.isRecord()) {
      recipe.domains().forEach(field -> add(field, nameOf(field)));
    } else {
      String call =
          recipe.maker() instanceof Method method
              ? maker.getSimpleName() + "." + method.getName()
              : "new " + maker.getSimpleName();
      values.add(new Evidence.Bound(name, "made by " + call));
      recipe.domains().forEach(argument -> add(argument, "arguments of " + call + " for " + name));
    }
  }

  private static String beyond(Domain domain) {
    return domain.isDerived() ? ", or as the contract fixes it" : "";
  }

  private static String describe(List<Constant> constants) {
    boolean whole =
        constants.stream()
            .map(Constant::reference)
            .allMatch(value ->
                value instanceof Integer
                    || value instanceof Long
                    || value instanceof Short
                    || value instanceof Byte);
    Optional<String> range =
        whole ? range(constants.stream().map(Constant::bits).toList()) : Optional.empty();
    return range.orElseGet(() ->
        constants.stream()
                .limit(MOST_LISTED)
                .map(Printer::print)
                .collect(Collectors.joining(", ", "{", ""))
            + (constants.size() > MOST_LISTED
                ? ", and " + (constants.size() - MOST_LISTED) + " more}"
                : "}"));
  }

  private static Optional<String> range(List<Long> numbers) {
    LongSummaryStatistics all = numbers.stream().mapToLong(number -> number).summaryStatistics();
    return numbers.size() > 1 && all.getMax() - all.getMin() == numbers.size() - 1
        ? Optional.of(all.getMin() + ".." + all.getMax())
        : Optional.empty();
  }
}
