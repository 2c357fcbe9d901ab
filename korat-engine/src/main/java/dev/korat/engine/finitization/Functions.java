package dev.korat.engine.finitization;

import dev.korat.engine.analysis.Place;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Comparators, and the JDK's functional interfaces. */
final class Functions {
  private static final String TABLES = "dev.korat.support.Table";
  private static final String HIDDEN = "dev.korat.support.Hidden";

  private Functions() {}

  /** Fills the domain if the site's type is one of them. */
  static boolean fill(Domain domain, Site site, Domains domains) {
    Class<?> raw = site.raw();
    boolean function =
        raw.getPackageName().equals("java.util.function")
            || raw == Runnable.class
            || raw == Callable.class;
    boolean opaque =
        raw == Comparator.class || raw == Pattern.class || raw == DateTimeFormatter.class;
    if ((function || opaque) && addOwn(domain, site, domains)) {
      return true;
    }
    if (raw == Comparator.class) {
      addComparators(domain, site, domains);
      return true;
    }
    if (!function) {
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

  /**
   * No invariant can say which function a field holds. Where the class gives each object the same
   * one, it is taken from an object that a constructor has made.
   */
  private static boolean addOwn(Domain domain, Site site, Domains domains) {
    if (!(site.place() instanceof Place.OfField field)
        || !domains.usage().reads(field)
        || !domains.usage().module().field(field).isSameInAllObjects()) {
      return false;
    }
    Class<?> owner = domains.load(field.owner().replace('/', '.'));
    Optional<Constructor<?>> simplest =
        Stream.of(owner.getDeclaredConstructors())
            .filter(c -> !c.isSynthetic() && !List.of(c.getParameterTypes()).contains(owner))
            .min(
                Comparator.<Constructor<?>>comparingInt(Constructor::getParameterCount)
                    .thenComparing(Constructor::toString));
    boolean wholeField =
        Stream.of(owner.getDeclaredFields())
            .anyMatch(f -> f.getName().equals(field.name()) && f.getType() == site.raw());
    if (!wholeField || simplest.isEmpty() || Modifier.isAbstract(owner.getModifiers())) {
      return false;
    }
    Recipe sample = Recipe.calling(simplest.get());
    for (Type parameter : Makers.parameterTypes(simplest.get())) {
      sample.with(
          anyWillDo(site.ingredient(ResolvedType.of(parameter, Map.of())).deeper(), domains));
    }
    Method read =
        JdkTypes.method(
            domains.load(HIDDEN), "read", Class.class, String.class, String.class, Object.class);
    Recipe recipe = Recipe.calling(read);
    Stream.of(Constant.of(owner), Constant.of(owner.getName(), 0), Constant.of(field.name(), 0))
        .forEach(only -> recipe.with(new Domain(site.name()).add(List.of(only)).keepIntact()));
    domain.add(recipe.with(new Domain(site.name()).add(sample)));
    return true;
  }

  /** Values that few constructors refuse. More would only repeat each input. */
  private static Domain anyWillDo(Site site, Domains domains) {
    Scalar scalar = Scalar.of(site.raw());
    if (scalar == null && site.raw() != String.class) {
      return domains.of(site);
    }
    List<Constant> values =
        scalar == null
            ? List.of(Constant.of("a", 0))
            : List.of(scalar.constant(1, 0), scalar.constant(100, 0));
    return new Domain(site.name()).add(values).keepIntact();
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
