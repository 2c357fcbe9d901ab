package dev.korat.engine.replay;

import dev.korat.engine.analysis.Changes;
import dev.korat.engine.analysis.MethodId;
import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.analysis.Place;
import dev.korat.engine.finitization.Scalar;
import dev.korat.engine.hook.Tracked;
import dev.korat.engine.model.Preset;
import dev.korat.engine.model.Value;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The static state that other tests could have changed before a test of ours runs. Each part either
 * gets presets with its present value, or is loose, and then nothing may be asserted that rests on
 * it.
 */
final class SharedState {
  private static final int MOST_PRESETS = 16;
  private static final int MOST_CONTENTS = 16;
  private static final int MOST_OBJECTS = 2_000;
  private static final int MOST_DEPTH = 50;

  /** A way that a test can write down, from a static field along instance fields. */
  private record Path(String owner, String fields) {}

  private record Found(Field field, Preset preset) {}

  private final ModuleCode code;
  private final Changes changes;
  private final List<MethodId> initializers;
  private final IdentityHashMap<Object, Value> constants = new IdentityHashMap<>();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<Found> found = new ArrayList<>();
  private final Set<Field> loose = new LinkedHashSet<>();

  /** Looks at all that the static fields lead to. The initialisers are those that have run. */
  SharedState(ModuleCode code, Changes changes, List<Field> statics, List<MethodId> initializers)
      throws IllegalAccessException {
    this.initializers = initializers;
    this.code = code;
    this.changes = changes;
    Map<Field, Path> paths = new LinkedHashMap<>();
    for (Field field : statics) {
      Path path = new Path(field.getDeclaringClass().getName(), field.getName());
      paths.put(field, path);
      if (Modifier.isFinal(code.accessOf(field)) && field.get(null) instanceof Tracked object) {
        constants.put(object, new Value.Constant(path.owner(), path.fields()));
      }
    }
    for (Map.Entry<Field, Path> each : paths.entrySet()) {
      visit(each.getKey(), each.getKey().get(null), each.getValue(), 0);
    }
  }

  Set<Field> loose() {
    return loose;
  }

  List<Preset> presetsOf(Predicate<Place.OfField> wanted) {
    return found.stream()
        .filter(each -> wanted.test(Place.OfField.of(each.field())))
        .map(Found::preset)
        .toList();
  }

  private void visit(Field field, @Nullable Object value, @Nullable Path path, int depth)
      throws IllegalAccessException {
    Value written = written(value);
    if (written != null && (isOpen(field) || changes.assign(field))) {
      preset(field, path, Preset.Kind.SET, List.of(written));
    } else if (value != null && changes.assign(field)) {
      renew(field, value, path);
    } else if (value != null && written == null && isRefilled(field, value)) {
      fill(field, value, path);
    }
    if (value != null && !loose.contains(field)) {
      enter(value, path, depth + 1);
    }
  }

  /** Code that is not in the module may assign it. */
  private boolean isOpen(Field field) {
    int access = code.accessOf(field);
    return Modifier.isStatic(access) && !Modifier.isFinal(access) && !Modifier.isPrivate(access);
  }

  /** An empty collection that others can get at is there to be filled. */
  private boolean isRefilled(Field field, Object value) {
    return changes.refill(field)
        || (Fillings.isEmptyCollection(value) && !code.field(field).isHidden());
  }

  private void enter(Object object, @Nullable Path path, int depth) throws IllegalAccessException {
    if (depth > MOST_DEPTH || seen.size() > MOST_OBJECTS || !seen.add(object)) {
      return;
    }
    if (!isOwn(object)) {
      for (Object element : Fillings.elements(object)) {
        enter(element, null, depth + 1);
      }
      return;
    }
    Path start =
        written(object) instanceof Value.Constant constant
            ? new Path(constant.owner(), constant.name())
            : path;
    for (Class<?> type = object.getClass();
        code.contains(type.getName());
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())
            && !field.getName().startsWith(Tracked.PREFIX)
            && field.trySetAccessible()) {
          Path next =
              start == null
                  ? null
                  : new Path(start.owner(), start.fields() + "." + field.getName());
          visit(field, field.get(object), next, depth);
        }
      }
    }
  }

  private boolean isOwn(Object object) {
    Class<?> type = object.getClass();
    return !type.isArray()
        && !type.getModule().isNamed()
        && !type.isHidden()
        && code.contains(type.getName());
  }

  private void renew(Field field, Object value, @Nullable Path path) {
    if (!Fillings.isPlainCollection(value)) {
      loose.add(field);
      return;
    }
    Value type = new Value.ClassLiteral(value.getClass().getName());
    preset(field, path, Preset.Kind.RENEW, List.of(type));
    if (!Fillings.isEmptyCollection(value)) {
      fill(field, value, path);
    }
  }

  private void fill(Field field, Object value, @Nullable Path path) {
    List<?> contents = Fillings.contents(value);
    if (contents == null
        || contents.size() > MOST_CONTENTS
        || contents.stream().anyMatch(each -> each == null || written(each) == null)) {
      loose.add(field);
    } else {
      preset(
          field,
          path,
          Preset.Kind.FILL,
          contents.stream().map(each -> Objects.requireNonNull(written(each))).toList());
    }
  }

  private void preset(Field field, @Nullable Path path, Preset.Kind kind, List<Value> values) {
    if (path == null || found.size() == MOST_PRESETS || isReadWhenLoading(field, path)) {
      loose.add(field);
    } else {
      found.add(new Found(field, new Preset(kind, path.owner(), path.fields(), values)));
    }
  }

  /** Another class may be initialised in the middle of a test, or at any time before it. */
  private boolean isReadWhenLoading(Field field, Path path) {
    Place.OfField place = Place.OfField.of(field);
    return initializers.stream()
        .filter(method -> !method.owner().equals(path.owner().replace('.', '/')))
        .map(method -> code.usage(List.of(method), callee -> false))
        .anyMatch(usage -> usage.reads(place) || usage.staticsRead().contains(place));
  }

  /** The value as a test can write it, if it can. */
  private @Nullable Value written(@Nullable Object value) {
    if (value == null) {
      return new Value.Null();
    }
    if (value instanceof Enum<?> constant) {
      return new Value.Constant(constant.getDeclaringClass().getName(), constant.name());
    }
    return value instanceof String || Scalar.of(value.getClass()) != null
        ? new Value.Literal((Serializable) value)
        : constants.get(value);
  }
}
