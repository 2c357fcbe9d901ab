package dev.korat.engine.explore;

import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Domain;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Inferred;
import dev.korat.engine.finitization.Roots;
import dev.korat.engine.finitization.Shape;
import dev.korat.engine.model.Evidence;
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

  private ScopeValues() {}

  /** The number of objects of each class, and then the values of each field and parameter. */
  public static List<Evidence.Bound> of(Roots roots, int scope) {
    if (scope < 0) {
      return List.of();
    }
    Set<Evidence.Bound> counts = new LinkedHashSet<>();
    Set<Evidence.Bound> values = new LinkedHashSet<>();
    for (Domain domain : Inferred.domainsOf(roots)) {
      for (Shape shape : domain.shapes()) {
        if (shape instanceof ClassShape objects
            && !domain.name().equals("the receiver")
            && domain.outer() == null) {
          counts.add(
              new Evidence.Bound(
                  objects.type().getSimpleName() + " objects", "up to " + objects.capacity(scope)));
        }
      }
      String name = domain.name().replaceAll("(field|parameter) ", "");
      if (domain.shapes().stream().anyMatch(Shape::isSequence)) {
        List<Long> lengths = domain.lengths(Extent.of(scope)).stream().map(Long::valueOf).toList();
        values.add(
            new Evidence.Bound(
                "length of " + name, range(lengths).orElse(lengths.toString()) + beyond(domain)));
      }
      List<Constant> constants = domain.constants(Extent.of(scope));
      if (constants.stream().anyMatch(constant -> !constant.equals(Constant.NULL))) {
        values.add(new Evidence.Bound(name, describe(constants) + beyond(domain)));
      }
    }
    return Stream.concat(counts.stream(), values.stream()).toList();
  }

  private static String beyond(Domain domain) {
    return domain.isDerived() ? ", or as the contract fixes it" : "";
  }

  private static String describe(List<Constant> constants) {
    boolean whole =
        constants.stream()
            .map(Constant::reference)
            .allMatch(
                value ->
                    value instanceof Integer
                        || value instanceof Long
                        || value instanceof Short
                        || value instanceof Byte);
    Optional<String> range =
        whole ? range(constants.stream().map(Constant::bits).toList()) : Optional.empty();
    return range.orElseGet(
        () ->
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
