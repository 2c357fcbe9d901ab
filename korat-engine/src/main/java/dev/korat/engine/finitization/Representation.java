package dev.korat.engine.finitization;

import dev.korat.engine.analysis.MethodId;
import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.analysis.Place;
import dev.korat.engine.analysis.Usage;
import dev.korat.engine.hook.Tracked;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The fields that a class keeps to itself: its private reference fields, the others that are not
 * public if it alone fills them, and the links of the nodes behind them.
 */
final class Representation {
  private final ModuleCode code;
  private final Class<?> type;
  private final Set<Class<?>> classes = new LinkedHashSet<>();
  private final List<Field> fields = new ArrayList<>();

  Representation(Class<?> type, ModuleCode code) {
    this.type = type;
    this.code = code;
    classes.add(type);
    for (Field field : references(type).toList()) {
      // What a node carries is the business of whoever put it there.
      if ((code.isPrivate(field) || (code.field(field).isGrown() && isLeftAlone()))
          && (isLink(field) || !isRecursive(type))) {
        add(field);
      }
    }
  }

  /** Whether other classes of the module change its objects only as sequences do. */
  private boolean isLeftAlone() {

    return Stream.<Class<?>>iterate(type, Tracked.class::isAssignableFrom, Class::getSuperclass)
        .map(code::outsiders)
        .allMatch(others ->
            others.assigned().isEmpty()
                && others.opened().isEmpty()
                && others.called().stream().noneMatch(this::isPassedOver));
  }

  /** Sequences call a constructor or a method that is not public only if no other is public. */
  private boolean isPassedOver(String member) {
    return Stream.<Executable>of(
            member.startsWith("<init>") ? type.getDeclaredConstructors() : type.getMethods())
        .map(MethodId::of)
        .anyMatch(each -> Modifier.isPublic(code.accessOf(each)) && !each.isAlwaysPublic());
  }

  private void add(Field field) {
    fields.add(field);
    for (Class<?> part : heldBy(field).filter(this::isPart).toList()) {
      if (classes.add(part)) {
        references(part).filter(Representation::isLink).forEach(this::add);
      }
    }
  }

  /** The class and those of its nodes. */
  Set<Class<?>> classes() {
    return classes;
  }

  /** The module's classes whose objects it or its nodes hold. */
  List<Class<?>> held() {
    return classes.stream()
        .flatMap(Representation::references)
        .flatMap(this::heldBy)
        .distinct()
        .toList();
  }

  /** The fields that are read by none of the given code. */
  List<Field> unreadBy(Usage... usages) {
    return fields.stream()
        .filter(field -> Stream.of(usages).noneMatch(usage -> usage.reads(Place.OfField.of(field))))
        .toList();
  }

  /** An object of an inner class is not one: it acts on its outer object. */
  boolean isNode(Class<?> other) {
    return isRecursive(other) || (classes.contains(other) && !isInner(other));
  }

  private boolean isPart(Class<?> held) {
    return held.getEnclosingClass() == type || isRecursive(held);
  }

  static boolean isInner(Class<?> type) {
    return type.getEnclosingClass() != null && !Modifier.isStatic(type.getModifiers());
  }

  private boolean isRecursive(Class<?> node) {
    return references(node).flatMap(this::heldBy).anyMatch(held -> held == node);
  }

  private static Stream<Field> references(Class<?> type) {
    return ClassShape.fieldsOf(type).stream()
        .filter(field -> !field.getType().isPrimitive() && !field.isSynthetic());
  }

  private static boolean isLink(Field field) {
    Class<?> held = field.getType();
    return ResolvedType.of(held).isContainer()
        || (!held.getName().startsWith("java") && !held.isEnum() && !held.isRecord());
  }

  /** The module's classes whose objects a field holds, as they are or in containers. */
  private Stream<Class<?>> heldBy(Field field) {
    ResolvedType declared = ResolvedType.of(field.getGenericType(), Map.of());
    return elementsOf(declared)
        .filter(held -> !held.getName().startsWith("java") && code.contains(held.getName()))
        .flatMap(held ->
            Stream.concat(
                Stream.of(held),
                code.subtypes(held.getName()).stream().map(name -> load(name, held))))
        .filter(held -> !held.isEnum() && !held.isRecord());
  }

  private static Stream<Class<?>> elementsOf(ResolvedType type) {
    if (type.component() != null) {
      return elementsOf(type.component());
    }
    return type.raw().getName().startsWith("java")
        ? IntStream.range(0, type.arguments().isEmpty() ? 0 : type.raw().getTypeParameters().length)
            .mapToObj(type::argument)
            .flatMap(Representation::elementsOf)
        : Stream.of(type.raw());
  }

  static Class<?> load(String name, Class<?> neighbour) {
    try {
      return Class.forName(name, false, neighbour.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new TypeNotPresentException(name, e);
    }
  }
}
