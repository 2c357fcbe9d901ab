package dev.korat.engine.finitization;

import dev.korat.engine.finitization.Declarations.Declared;
import dev.korat.engine.spec.Fit;
import dev.korat.engine.spec.ValueSet;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Fills a domain with the values that a user has listed. */
final class DeclaredValues {
  private DeclaredValues() {}

  static void add(Domain domain, Site site, Declared declared, Domains domains) {
    ValueSet sample = declared.sample();
    if (!sample.constants().isEmpty()) {
      domain.add(scope -> constants(declared.at(scope).constants(), site, domains));
    }
    for (String name : sample.classes()) {
      Class<?> type = domains.load(name);
      domains.addExactly(
          domain,
          site.as(Objects.requireNonNullElse(site.type().narrowTo(type), ResolvedType.of(type))));
    }
    for (Method maker : sample.makers()) {
      Stream.of(domains.load(maker.getDeclaringClass().getName()).getDeclaredMethods())
          .filter(
              method -> method.getName().equals(maker.getName()) && method.getParameterCount() == 0)
          .forEach(method -> domain.add(Recipe.calling(method)));
    }
    sample.groups().forEach(group -> domains.groups.add(domain, site, group));
    if (sample.boundaries()) {
      domain.markScalar(Scalar.of(site.raw()));
      domains.addConstants(domain, site);
    } else {
      domain.keepIntact();
    }
  }

  static List<Constant> constants(List<Object> values, Site site, Domains domains) {
    List<Constant> constants = new ArrayList<>();
    for (Object value : values) {
      if (value instanceof Enum<?> constant) {
        Field[] fields = domains.load(constant.getDeclaringClass().getName()).getFields();
        constants.addAll(
            Constant.ofFields(
                Stream.of(fields).filter(f -> f.getName().equals(constant.name())).toList()));
      } else {
        constants.add(
            Constant.of(
                (Serializable) Objects.requireNonNullElse(Fit.convert(value, site.raw()), value),
                0));
      }
    }
    return constants;
  }

  static void fixLengths(Domain domain, Declared lengths) {
    domain.fixLengths(
        scope -> lengths.at(scope).constants().stream().map(Integer.class::cast).toList(),
        lengths.sample().boundaries());
  }
}
