package dev.korat.engine.finitization;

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
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.LinkedBlockingDeque;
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
    Recipe recipe = empty(raw, view.argument(0).raw(), isMap);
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
        site.sharing() == Sharing.HIDDEN ? null : shared.putIfAbsent(key, recipe.share());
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
    boolean constants =
        Scalar.of(elements.get(0).raw()) != null || elements.get(0).raw() == String.class;
    used.allowPlainList(made == ArrayList.class && raw.isInterface() && constants);
    domain.add(used);
    return true;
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
