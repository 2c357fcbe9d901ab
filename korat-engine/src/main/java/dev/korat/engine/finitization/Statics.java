package dev.korat.engine.finitization;

import dev.korat.engine.analysis.FieldUse;
import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.analysis.Place;
import dev.korat.engine.analysis.Usage;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides what becomes of each static field that a target uses. One that the contract speaks of and
 * the code can change is searched. Any other keeps its first value, and gets it back after a call.
 */
final class Statics {
  private Statics() {}

  static void add(Roots roots, Domains domains, ModuleCode code, Usage contract) {
    Usage usage = domains.usage();
    Set<Place.OfField> used = new LinkedHashSet<>(usage.staticsRead());
    used.addAll(usage.staticsWritten());
    for (Place.OfField place : used) {
      Field field = fieldAt(place, domains);
      // The calls that build an input come after any value that a test could give the field.
      if (field == null
          || roots.states().stream().anyMatch(states -> states.repertoire().uses(place))) {
        continue;
      }
      FieldUse use = code.field(place);
      boolean open = !use.isFinal() && !Modifier.isPrivate(field.getModifiers());
      boolean reassigned = usage.staticsWritten().contains(place) || use.isReassigned();
      boolean searched =
          contract.staticsRead().contains(place)
              && (reassigned
                  || isRegister(field, place, code, contract)
                  || (open && use.usesNull()));
      Domain domain =
          searched
              ? domains.moduleTypes.domainOf(field, ResolvedType.of(field.getDeclaringClass()))
              : null;
      if (domain == null || domain.isBroken()) {
        domain = reassigned || open ? pinned(field) : null;
      }
      if (domain != null) {
        roots.addStatic(field, domain);
      } else if (reassigned || mayChange(field, place, usage, code)) {
        roots.keep(field.getDeclaringClass());
      }
    }
    roots.states().forEach(states -> states.repertoire().keptClasses().forEach(roots::keep));
  }

  /** The classes whose static state the code may change. */
  static Set<Class<?>> changed(Domains domains) {
    Usage usage = domains.usage();
    Set<Class<?>> changed = new LinkedHashSet<>();
    for (Place.OfField place :
        Stream.concat(usage.staticsRead().stream(), usage.staticsWritten().stream()).toList()) {
      Field field = fieldAt(place, domains);
      if (field != null
          && (usage.staticsWritten().contains(place)
              || mayChange(field, place, usage, usage.module()))) {
        changed.add(field.getDeclaringClass());
      }
    }
    return changed;
  }

  /** The static fields that the code assigns, or whose collections it changes. */
  static Stream<Field> written(Domains domains) {
    Usage usage = domains.usage();
    return Stream.concat(
            usage.staticsWritten().stream(), usage.staticsRead().stream().filter(usage::isMutated))
        .map(place -> fieldAt(place, domains))
        .filter(Objects::nonNull)
        .filter(
            field ->
                !Modifier.isFinal(field.getModifiers())
                    || field.getType().isArray()
                    || Collection.class.isAssignableFrom(field.getType())
                    || Map.class.isAssignableFrom(field.getType()));
  }

  private static @Nullable Field fieldAt(Place.OfField place, Domains domains) {
    String owner = place.owner().replace('/', '.');
    Field field =
        domains.usage().module().contains(owner)
            ? declared(domains.load(owner), place.name())
            : null;
    if (field == null || field.isSynthetic() || field.isEnumConstant()) {
      return null;
    }
    field.setAccessible(true);
    return field;
  }

  /**
   * A collection that starts empty and that callers fill. One that the contract fills is a cache,
   * and one that starts with entries may be relied on to have them.
   */
  private static boolean isRegister(
      Field field, Place.OfField place, ModuleCode code, Usage contract) {
    Object value = Constant.read(field);
    return !Modifier.isFinal(field.getModifiers())
        && field.getType().getName().startsWith("java.util.")
        && ((value instanceof Collection<?> items && items.isEmpty())
            || (value instanceof Map<?, ?> entries && entries.isEmpty()))
        && code.field(place).isFilledByCallers()
        && !contract.isFilled(place);
  }

  private static @Nullable Field declared(Class<?> type, String name) {
    return Stream.of(type.getDeclaredFields())
        .filter(field -> field.getName().equals(name))
        .findFirst()
        .orElse(null);
  }

  /** The field's first value, if a test can write it down. */
  private static @Nullable Domain pinned(Field field) {
    Object value = Constant.read(field);
    Constant constant = null;
    if (value == null) {
      constant = Constant.NULL;
    } else if (value instanceof String || Scalar.of(value.getClass()) != null) {
      constant = Constant.of((Serializable) value, 0);
    }
    return constant == null
        ? null
        : new Domain(field.getName()).add(List.of(constant)).keepIntact();
  }

  private static boolean mayChange(Field field, Place place, Usage usage, ModuleCode code) {
    Class<?> type = field.getType();
    if (Scalar.of(type) != null || type == String.class || type.isEnum()) {
      return false;
    }
    return usage.isMutated(place)
        || (code.contains(type.getName()) && !type.isRecord() && usage.writesFields());
  }
}
