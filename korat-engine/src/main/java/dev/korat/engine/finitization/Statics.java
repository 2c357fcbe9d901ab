package dev.korat.engine.finitization;

import dev.korat.engine.analysis.Changes;
import dev.korat.engine.analysis.FieldUse;
import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.analysis.Place;
import dev.korat.engine.analysis.Usage;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.HashSet;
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
      } else if (reassigned || mayChange(field, usage)) {
        roots.keep(field.getDeclaringClass());
      }
    }
    changedEnums(domains).forEach(roots::keep);
    roots.states().forEach(states -> states.repertoire().keptClasses().forEach(roots::keep));
  }

  /** Notes the static state that the target reads and calls can change, as no test varies it. */
  static void noteUnvaried(Roots roots, Domains domains) {
    Usage usage = domains.usage();
    List<Field> statics = fieldsAt(usage.staticsRead(), domains).toList();
    Set<Class<?>> holders = new HashSet<>();
    statics.forEach(field -> holders.add(field.getType()));
    for (States states : roots.states()) {
      Class<?> walked = states.repertoire().type().raw();
      holders.remove(walked);
      holders.removeAll(new Representation(walked, usage.module()).classes());
    }
    Stream<Field> held =
        fieldsAt(usage.fields(), domains)
            .filter(f -> isOfEnum(f) || holders.contains(f.getDeclaringClass()));
    Changes changes = new Changes(usage.module(), List.of());
    Stream.concat(statics.stream(), held)
        .filter(field -> changes.assign(field) || changes.refill(field))
        .forEach(roots::leaveUnvaried);
  }

  /** A test names an enum's constant itself, so the code need read no static field to change it. */
  private static Stream<Class<?>> changedEnums(Domains domains) {
    Usage usage = domains.usage();
    return fieldsAt(usage.fields(), domains)
        .filter(Statics::isOfEnum)
        .filter(field -> usage.writes(Place.OfField.of(field)) || mayChange(field, usage))
        .map(Field::getDeclaringClass)
        .map(type -> type.isEnum() ? type : type.getSuperclass());
  }

  private static boolean isOfEnum(Field field) {
    return Enum.class.isAssignableFrom(field.getDeclaringClass());
  }

  /** The classes whose static state the code may change. */
  static Set<Class<?>> changed(Domains domains) {
    Usage usage = domains.usage();
    Set<Class<?>> changed = new LinkedHashSet<>();
    for (Place.OfField place :
        Stream.concat(usage.staticsRead().stream(), usage.staticsWritten().stream()).toList()) {
      Field field = fieldAt(place, domains);
      if (field != null && (usage.writes(place) || mayChange(field, usage))) {
        changed.add(field.getDeclaringClass());
      }
    }
    changedEnums(domains).forEach(changed::add);
    return changed;
  }

  /** The static fields that the code assigns, or whose collections it changes. */
  static Stream<Field> written(Domains domains) {
    Usage usage = domains.usage();
    return Stream.concat(
            usage.staticsWritten().stream(), usage.staticsRead().stream().filter(usage::isMutated))
        .map(place -> fieldAt(place, domains))
        .filter(Objects::nonNull)
        .filter(field ->
            !Modifier.isFinal(field.getModifiers())
                || field.getType().isArray()
                || Collection.class.isAssignableFrom(field.getType())
                || Map.class.isAssignableFrom(field.getType()));
  }

  private static Stream<Field> fieldsAt(Collection<Place.OfField> places, Domains domains) {
    return places.stream().map(place -> fieldAt(place, domains)).filter(Objects::nonNull);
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

  private static boolean mayChange(Field field, Usage usage) {
    Class<?> type = field.getType();
    if (Scalar.of(type) != null || type == String.class || type.isEnum()) {
      return false;
    }
    if (usage.isMutated(Place.OfField.of(field))) {
      return true;
    }
    // The analysis does not follow an object into its fields, so any change may be to one of them.
    return usage.module().contains(type.getName())
        && ((usage.writesFields() && !type.isRecord())
            || usage.fields().stream().anyMatch(usage::isRefilled));
  }
}
