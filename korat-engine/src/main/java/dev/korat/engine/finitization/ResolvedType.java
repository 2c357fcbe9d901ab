package dev.korat.engine.finitization;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A type with no variables or wildcards left in it.
 *
 * @param arguments the value of each type parameter of the class and of the classes around it
 * @param component the type of the cells, if it is an array type
 */
public record ResolvedType(
    Class<?> raw, Map<TypeVariable<?>, ResolvedType> arguments, @Nullable ResolvedType component) {

  /** Types such as {@code Nest<T> { Nest<List<T>> inner; }} grow without end. */
  private static final int MAX_DEPTH = 5;

  /** A type as it stands where the given variables are bound; others get a type that fits. */
  static ResolvedType of(Type type, Map<TypeVariable<?>, ResolvedType> bound) {
    return resolve(type, bound, MAX_DEPTH);
  }

  /** The same type, made of the classes of another loader. */
  public ResolvedType in(Function<String, Class<?>> classes) {
    if (component != null) {
      return component.in(classes).array();
    }
    Map<TypeVariable<?>, ResolvedType> moved = new HashMap<>();
    arguments.forEach((variable, value) -> {
      Class<?> owner = (Class<?>) variable.getGenericDeclaration();
      int index = List.of(owner.getTypeParameters()).indexOf(variable);
      moved.put(classes.apply(owner.getName()).getTypeParameters()[index], value.in(classes));
    });
    return new ResolvedType(raw.isPrimitive() ? raw : classes.apply(raw.getName()), moved, null);
  }

  /** The same in every loader. */
  public String name() {
    return component != null
        ? component.name() + "[]"
        : raw.getName()
            + arguments.entrySet().stream()
                .map(each -> each.getKey().getName() + "=" + each.getValue().name())
                .sorted()
                .toList();
  }

  public static ResolvedType of(Class<?> type) {
    return of(type, Map.of());
  }

  private static ResolvedType resolve(
      Type type, Map<TypeVariable<?>, ResolvedType> bound, int depth) {
    if (type instanceof TypeVariable<?> variable) {
      ResolvedType known = bound.get(variable);
      return known != null && known.depth() <= depth ? known : standIn(variable, bound, depth);
    }
    if (type instanceof WildcardType wildcard) {
      Type[] lower = wildcard.getLowerBounds();
      return resolve(lower.length > 0 ? lower[0] : wildcard.getUpperBounds()[0], bound, depth);
    }
    if (type instanceof GenericArrayType array) {
      return resolve(array.getGenericComponentType(), bound, depth).array();
    }
    if (type instanceof Class<?> array && array.isArray()) {
      return resolve(array.getComponentType(), bound, depth).array();
    }
    Map<TypeVariable<?>, ResolvedType> given =
        new HashMap<>(type instanceof Class<?> ? bound : Map.of());
    for (Type at = type; depth > 0 && at instanceof ParameterizedType p; at = p.getOwnerType()) {
      TypeVariable<?>[] variables = rawOf(p).getTypeParameters();
      for (int i = 0; i < variables.length; i++) {
        Type argument = p.getActualTypeArguments()[i];
        if (!argument.getTypeName().equals("?")) {
          given.put(variables[i], resolve(argument, bound, depth - 1));
        }
      }
    }
    return withDefaults(rawOf(type), given, depth);
  }

  private static ResolvedType withDefaults(
      Class<?> raw, Map<TypeVariable<?>, ResolvedType> given, int depth) {
    Map<TypeVariable<?>, ResolvedType> arguments = new HashMap<>();
    for (Class<?> at = raw; depth > 0 && at != null; at = outerOf(at)) {
      for (TypeVariable<?> variable : at.getTypeParameters()) {
        arguments.put(variable, resolve(variable, given, depth - 1));
      }
    }
    return new ResolvedType(raw, arguments, null);
  }

  private static @Nullable Class<?> outerOf(Class<?> type) {
    return Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
  }

  /** Integers if the bounds allow, as the simplest values that can be told apart and ordered. */
  private static ResolvedType standIn(
      TypeVariable<?> variable, Map<TypeVariable<?>, ResolvedType> bound, int depth) {
    if (variable.getBounds()[0] instanceof TypeVariable<?> other) {
      return resolve(other, bound, depth);
    }
    for (Class<?> plain : List.of(Integer.class, String.class)) {
      if (Arrays.stream(variable.getBounds()).allMatch(b -> rawOf(b).isAssignableFrom(plain))) {
        return new ResolvedType(plain, Map.of(), null);
      }
    }
    Type first = variable.getBounds()[0];
    boolean recursive = first.getTypeName().matches(".*\\b" + variable.getName() + "\\b.*");
    return recursive
        ? new ResolvedType(rawOf(first), Map.of(), null)
        : resolve(first, bound, depth);
  }

  private static Class<?> rawOf(Type type) {
    return (Class<?>) (type instanceof ParameterizedType p ? p.getRawType() : type);
  }

  private int depth() {
    return component != null
        ? component.depth()
        : arguments.values().stream().mapToInt(a -> 1 + a.depth()).max().orElse(0);
  }

  /** Whether a value of the other type fits, with the very same type arguments. */
  public boolean admits(ResolvedType other) {
    return raw.isAssignableFrom(other.raw)
        && (arguments.isEmpty() || arguments.equals(other.as(raw).arguments));
  }

  /** An array, a collection or a map. */
  public boolean isContainer() {
    return raw.isArray()
        || Collection.class.isAssignableFrom(raw)
        || Map.class.isAssignableFrom(raw);
  }

  /** The type arguments with which a constructor's or a factory's result is one of this type. */
  Map<TypeVariable<?>, ResolvedType> bindingsFor(Type result) {
    ResolvedType exact = narrowTo(rawOf(result));
    Map<TypeVariable<?>, ResolvedType> found = new HashMap<>();
    if (exact != null && result instanceof ParameterizedType) {
      unify(result, exact, found);
      return found;
    }
    return exact == null ? found : exact.arguments;
  }

  ResolvedType array() {
    return new ResolvedType(raw.arrayType(), Map.of(), this);
  }

  /** The value of the class's own type parameter at this position. */
  ResolvedType argument(int index) {
    return of(raw.getTypeParameters()[index], arguments);
  }

  /** This type seen as one of its supertypes. */
  ResolvedType as(Class<?> supertype) {
    return raw == supertype
        ? this
        : parentTowards(raw, supertype)
            .map(parent -> of(parent, arguments).as(supertype))
            .orElseGet(() -> of(supertype));
  }

  private static Optional<Type> parentTowards(Class<?> type, Class<?> supertype) {
    return Stream.concat(
            Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
        .filter(parent -> supertype.isAssignableFrom(rawOf(parent)))
        .findFirst();
  }

  /** The subclass with the type arguments that make it a subtype of this, if there are any. */
  @Nullable ResolvedType narrowTo(Class<?> subclass) {
    if (subclass == raw) {
      return this;
    }
    Type parent = parentTowards(subclass, raw).orElse(Object.class);
    ResolvedType wanted =
        rawOf(parent) == Object.class ? of(Object.class) : narrowTo(rawOf(parent));
    Map<TypeVariable<?>, ResolvedType> found = new HashMap<>();
    return wanted != null && unify(parent, wanted, found)
        ? withDefaults(subclass, found, MAX_DEPTH)
        : null;
  }

  private static boolean unify(
      Type pattern, ResolvedType type, Map<TypeVariable<?>, ResolvedType> found) {
    if (pattern instanceof TypeVariable<?> variable) {
      found.putIfAbsent(variable, type);
      return Arrays.stream(variable.getBounds())
          .allMatch(b -> b instanceof TypeVariable<?> || rawOf(b).isAssignableFrom(type.raw));
    }
    if (pattern instanceof ParameterizedType p && p.getRawType() == type.raw) {
      TypeVariable<?>[] variables = type.raw.getTypeParameters();
      return IntStream.range(0, variables.length)
          .filter(i -> type.arguments.containsKey(variables[i]))
          .allMatch(i -> unify(p.getActualTypeArguments()[i], type.argument(i), found));
    }
    return !(pattern instanceof Class<?> || pattern instanceof ParameterizedType)
        || type.raw.isAssignableFrom(rawOf(pattern));
  }
}
