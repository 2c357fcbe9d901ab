package dev.korat.engine.finitization;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;

/** Comparators, and the JDK's functional interfaces. */
final class Functions {
  private static final String TABLES = "dev.korat.support.Table";

  private Functions() {}

  /** Fills the domain if the site's type is one of them. */
  static boolean fill(Domain domain, Site site, Domains domains) {
    Class<?> raw = site.raw();
    if (raw == Comparator.class) {
      addComparators(domain, site, domains);
      return true;
    }
    if (!raw.getPackageName().equals("java.util.function")
        && raw != Runnable.class
        && raw != Callable.class) {
      return false;
    }
    Method method =
        Stream.of(raw.getMethods())
            .filter(m -> Modifier.isAbstract(m.getModifiers()))
            .findFirst()
            .orElseThrow();
    ResolvedType declaring = site.type().as(method.getDeclaringClass());
    ResolvedType result = ResolvedType.of(method.getGenericReturnType(), declaring.arguments());
    if (declaring.raw() == Function.class
        && result.raw().isAssignableFrom(declaring.argument(0).raw())) {
      domain.add(Recipe.calling(JdkTypes.method(raw, "identity")));
    }
    boolean isVoid = result.raw() == void.class;
    Domain results =
        isVoid
            ? new Domain(site.name()).add(List.of(Constant.of(0, 0)))
            : domains.of(site.ingredient(result));
    domain.add(table(raw, results, !isVoid, domains));
    return true;
  }

  /** Only total orders will do; the one that ties everything fits any type. */
  private static void addComparators(Domain domain, Site site, Domains domains) {
    if (Comparable.class.isAssignableFrom(site.type().argument(0).raw())) {
      domain.add(Recipe.calling(JdkTypes.method(Comparator.class, "naturalOrder")));
      domain.add(Recipe.calling(JdkTypes.method(Comparator.class, "reverseOrder")));
    } else {
      domain.add(
          table(
              Comparator.class,
              new Domain(site.name()).add(List.of(Constant.of(0, 0))),
              false,
              domains));
    }
    domains.implementations(site).forEach(type -> domains.addExactly(domain, site.as(type)));
  }

  /** A function that looks its result up in a table, whose entries are searched. */
  private static Recipe table(Class<?> type, Domain results, boolean varied, Domains domains) {
    Class<?> tables = domains.load(TABLES);
    Domain literal = new Domain(results.name()).add(List.of(Constant.of(type)));
    if (!varied) {
      return Recipe.calling(JdkTypes.method(tables, "always", Class.class, Object.class))
          .with(literal)
          .with(results.keepIntact());
    }
    Domain entries = new Domain(results.name()).add(new ArrayShape(Object[].class, results, false));
    return Recipe.calling(JdkTypes.method(tables, "of", Class.class, Object[].class))
        .with(literal)
        .with(entries);
  }
}
