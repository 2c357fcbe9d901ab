package dev.korat.engine.finitization;

import dev.korat.engine.analysis.Place;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collections and maps, which are made empty and then filled. */
final class Containers {
  /** The first that fits is used. Linked ones iterate in the same order on every run. */
  private static final List<Class<?>> USUAL =
      List.of(
          ArrayList.class,
          LinkedHashSet.class,
          LinkedHashMap.class,
          ArrayDeque.class,
          TreeSet.class,
          TreeMap.class,
          LinkedList.class,
          ConcurrentHashMap.class,
          ConcurrentSkipListMap.class,
          LinkedBlockingDeque.class);

  private final Domains domains;
  private final Map<ResolvedType, Recipe> shared = new HashMap<>();

  Containers(Domains domains) {
    this.domains = domains;
  }

  /** Fills the domain if the site's type is a collection or a map that can be made empty. */
  boolean fill(Domain domain, Site site) {
    Class<?> raw = site.raw();
    if (!site.type().isContainer() && raw != Iterable.class) {
      return false;
    }
    boolean isMap = Map.class.isAssignableFrom(raw);
    ResolvedType view = site.type().as(isMap ? Map.class : Iterable.class);
    if (isCustomized(site)) {
      domain.fail(site.cannotBuild("its class makes it in a way that a test cannot repeat"));
      return true;
    }
    Recipe special = configured(site);
    Recipe recipe = special != null ? special : empty(raw, view.argument(0).raw(), isMap);
    if (recipe == null) {
      return false;
    }
    List<Site> elements =
        IntStream.range(0, isMap ? 2 : 1).mapToObj(i -> site.ingredient(view.argument(i))).toList();
    Class<?> made = recipe.maker().getDeclaringClass();
    boolean sorted =
        Stream.of(SortedSet.class, SortedMap.class, PriorityQueue.class)
            .anyMatch(c -> c.isAssignableFrom(made));
    if (sorted && !Comparable.class.isAssignableFrom(elements.get(0).raw())) {
      domain.fail(site.cannotBuild("its elements have no natural order"));
      return true;
    }
    ResolvedType exact = site.type().narrowTo(made);
    ResolvedType key = exact == null ? site.type() : exact;
    Recipe known =
        site.sharing() == Sharing.HIDDEN || special != null
            ? null
            : shared.putIfAbsent(key, recipe.share());
    if (known == null) {
      elements.forEach(element -> recipe.with(new Domain("the elements of " + site.name())));
      for (int i = 0; i < elements.size(); i++) {
        domains.fill(recipe.domains().get(i), elements.get(i));
      }
    } else {
      for (int i = 0; i < elements.size(); i++) {
        domains.addConstants(known.domains().get(i), elements.get(i));
      }
    }
    Recipe used = known == null ? recipe : known;
    if (raw == LinkedHashSet.class || raw == LinkedHashMap.class) {
      used.markOrdered();
    }
    boolean constants =
        Scalar.of(elements.get(0).raw()) != null || elements.get(0).raw() == String.class;
    used.allowPlainList(made == ArrayList.class && raw.isInterface() && constants);
    domain.add(used);
    return true;
  }

  /** An anonymous subclass, as of a map that evicts, or a queue whose capacity is not fixed. */
  private boolean isCustomized(Site site) {
    if (!(site.place() instanceof Place.OfField field) || !isWholeField(site, field)) {
      return false;
    }
    List<String> created = domains.usage().module().field(field).createdClasses();
    List<Optional<Object>> arguments = argumentsOf(site);
    return (created.size() == 1 && overridesAnything(domains.load(created.get(0))))
        || (isBounded(site.raw()) && arguments.size() == 1 && arguments.get(0).isEmpty());
  }

  private static boolean overridesAnything(Class<?> type) {
    return type.isAnonymousClass()
        && Stream.of(type.getDeclaredMethods()).anyMatch(method -> !method.isSynthetic());
  }

  private static boolean isBounded(Class<?> type) {
    return type == ArrayBlockingQueue.class
        || type == LinkedBlockingQueue.class
        || type == LinkedBlockingDeque.class;
  }

  /** A map in access order or a bounded queue, which behave unlike one made with no arguments. */
  private @Nullable Recipe configured(Site site) {
    List<Optional<Object>> arguments = argumentsOf(site);
    if (site.raw() == LinkedHashMap.class
        && arguments.size() == 3
        && arguments.get(2).equals(Optional.of(1))) {
      return Recipe.filling(
          JdkTypes.constructor(site.raw(), int.class, float.class, boolean.class),
          List.of(Constant.of(16, 0), Constant.of(0.75f, 0), Constant.of(true, 0)),
          true);
    }
    if (isBounded(site.raw())
        && !arguments.isEmpty()
        && arguments.get(0).orElse(null) instanceof Integer capacity) {
      return Recipe.filling(
          JdkTypes.constructor(site.raw(), int.class), List.of(Constant.of(capacity, 0)), false);
    }
    return null;
  }

  /** What the constructor of a field's collection is given, if that is always the same. */
  private List<Optional<Object>> argumentsOf(Site site) {
    if (!(site.place() instanceof Place.OfField field) || !isWholeField(site, field)) {
      return List.of();
    }
    var calls = domains.usage().module().field(field).constructorArguments();
    return calls.size() == 1 ? calls.get(0) : List.of();
  }

  /** The collections inside a field's own go by the field's place too. */
  private boolean isWholeField(Site site, Place.OfField field) {
    return Stream.of(domains.load(field.owner().replace('/', '.')).getDeclaredFields())
        .anyMatch(
            f -> f.getName().equals(field.name()) && f.getType().isAssignableFrom(site.raw()));
  }

  private static @Nullable Recipe empty(Class<?> raw, Class<?> key, boolean isMap) {
    if (raw == EnumSet.class || raw == EnumMap.class) {
      Executable maker =
          isMap
              ? JdkTypes.constructor(raw, Class.class)
              : JdkTypes.method(raw, "noneOf", Class.class);
      return key.isEnum() ? Recipe.filling(maker, List.of(Constant.of(key)), isMap) : null;
    }
    Class<?> made = USUAL.stream().filter(raw::isAssignableFrom).findFirst().orElse(raw);
    return Modifier.isAbstract(made.getModifiers())
        ? null
        : Makers.constructorsOf(made).stream()
            .filter(constructor -> constructor.getParameterCount() == 0)
            .findFirst()
            .map(constructor -> Recipe.filling(constructor, List.of(), isMap))
            .orElse(null);
  }
}
