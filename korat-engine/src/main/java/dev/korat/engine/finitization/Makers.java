package dev.korat.engine.finitization;

import dev.korat.engine.hook.Tracked;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes objects through their constructors and static factories. */
final class Makers {
  /** The simplest few are enough, and each multiplies the search. */
  private static final int MAX_MAKERS = 4;

  private static final int MAX_NESTING = 2;

  private Makers() {}

  /** For a class of a library, or one of the module's whose state is partly a library's. */
  static void addAll(Domain domain, Site site, Domains domains) {
    Class<?> raw = site.raw();
    List<Field> constants = constantsOf(raw);
    if (!constants.isEmpty()) {
      domain.add(Constant.ofFields(constants));
    }
    Stream<Method> factories =
        Stream.of(raw.getDeclaredMethods())
            .filter(m -> Modifier.isStatic(m.getModifiers()) && Modifier.isPublic(m.getModifiers()))
            .filter(m -> raw.isAssignableFrom(m.getReturnType()));
    List<Executable> makers =
        Stream.<Executable>concat(constructorsOf(raw).stream(), factories)
            .filter(maker -> !maker.isSynthetic() && !maker.isAnnotationPresent(Deprecated.class))
            .filter(maker -> !List.of(maker.getParameterTypes()).contains(raw))
            .sorted(Comparator.comparingInt(Makers::effort).thenComparing(Executable::toString))
            .limit(site.nesting() < MAX_NESTING ? MAX_MAKERS : 0)
            .toList();
    makers.forEach(maker -> add(domain, site.deeper(), maker, domains));
    if (makers.isEmpty() && constants.isEmpty()) {
      domain.fail(
          site.cannotBuild("it has no public constructor or factory that takes simple values"));
    }
  }

  static List<Field> constantsOf(Class<?> type) {
    return Stream.of(type.getFields())
        .filter(f ->
            Modifier.isStatic(f.getModifiers())
                && Modifier.isFinal(f.getModifiers())
                && f.getType() == type)
        .sorted(Comparator.comparing(Field::getName))
        .limit(MAX_MAKERS)
        .toList();
  }

  /** For an argument of a call in a sequence, whose class is the module's. It returns true. */
  static boolean addOwn(Domain domain, Site site, Members members, Domains domains) {
    List<Executable> makers =
        members.makers().stream().limit(site.nesting() < MAX_NESTING ? MAX_MAKERS : 0).toList();
    makers.forEach(maker ->
        add(domain, site.deeper(), Recipe.guarded(maker, members.gate(maker, -1), true), domains));
    if (makers.isEmpty()) {
      domain.fail(site.cannotBuild("it has no constructor or factory that takes simple values"));
    }
    return true;
  }

  private static int effort(Executable maker) {
    return Stream.of(maker.getParameterTypes())
        .mapToInt(
            type -> Scalar.of(type) != null || type == String.class || type == Object.class ? 1 : 3)
        .sum();
  }

  /** The public constructors; of the module's own classes, all but the private ones. */
  static List<Constructor<?>> constructorsOf(Class<?> type) {
    boolean own = Tracked.class.isAssignableFrom(type);
    return Stream.of(type.getDeclaredConstructors())
        .filter(c -> !Modifier.isAbstract(type.getModifiers()))
        .filter(
            c -> own ? !Modifier.isPrivate(c.getModifiers()) : Modifier.isPublic(c.getModifiers()))
        .toList();
  }

  static void add(Domain domain, Site site, Executable maker, Domains domains) {
    add(domain, site, Recipe.calling(maker), domains);
  }

  static void add(Domain domain, Site site, Recipe recipe, Domains domains) {
    Executable maker = recipe.maker();
    domain.add(recipe);
    Type result =
        maker instanceof Method method ? method.getGenericReturnType() : maker.getDeclaringClass();
    Map<TypeVariable<?>, ResolvedType> bound = site.type().bindingsFor(result);
    if (maker instanceof Method && !Modifier.isStatic(maker.getModifiers())) {
      recipe.with(domains.of(site.ingredient(ResolvedType.of(maker.getDeclaringClass(), bound))));
    }
    for (Type parameter : parameterTypes(maker)) {
      recipe.with(domains.of(site.ingredient(ResolvedType.of(parameter, bound))));
    }
  }

  /** The generic signature of an inner class's constructor lacks the outer instance. */
  static List<Type> parameterTypes(Executable method) {
    List<Type> generic = List.of(method.getGenericParameterTypes());
    List<Type> implicit =
        List.<Type>of(method.getParameterTypes())
            .subList(0, method.getParameterCount() - generic.size());
    return Stream.concat(implicit.stream(), generic.stream()).toList();
  }

  static Class<?> resultOf(Executable maker) {
    return maker instanceof Method method ? method.getReturnType() : maker.getDeclaringClass();
  }
}
