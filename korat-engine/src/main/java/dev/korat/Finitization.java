package dev.korat;

import dev.korat.engine.spec.Bounding;
import dev.korat.engine.spec.Declaration;
import dev.korat.engine.spec.FinitizationException;
import dev.korat.engine.spec.Fit;
import dev.korat.engine.spec.Names;
import dev.korat.engine.spec.ValueSet;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Bounds on the inputs of one class. Whatever it leaves unsaid stays inferred.
 *
 * <pre>{@code
 * Finitization.of(SearchTree.class)
 *     .objects("Node", scope)
 *     .field("Node.key", Values.range(1, scope))
 *     .parameter("remove", "key", Values.range(0, scope + 1));
 * }</pre>
 *
 * @param <T> the class under test
 */
public final class Finitization<T> implements Declaration {

  final Class<T> subject;
  private final Names names;
  private final Map<String, Integer> counts = new HashMap<>();
  private final Map<String, ValueSet> fields = new HashMap<>();
  private final Map<Bounding.Parameter, ValueSet> parameters = new LinkedHashMap<>();
  private final Map<String, ValueSet> types = new HashMap<>();

  private Finitization(Class<T> subject) {
    this.subject = subject;
    this.names = new Names(subject);
  }

  /** Starts a finitization that says nothing yet. */
  public static <T> Finitization<T> of(Class<T> subject) {
    return new Finitization<>(subject);
  }

  /** An input has at most so many objects of the class. */
  public Finitization<T> objects(Class<?> type, int count) {
    if (type.getName().startsWith("java.")
        || type.isRecord()
        || type.isEnum()
        || Modifier.isAbstract(type.getModifiers())) {
      throw FinitizationException.here(
          "only the objects of your own concrete classes are counted, and not those of "
              + type.getSimpleName()
              + ".");
    }
    if (count > ValueSet.MAX_LENGTH) {
      throw FinitizationException.here(
          "there can be at most " + ValueSet.MAX_LENGTH + " objects of a class.");
    }
    if (count < 0) {
      throw FinitizationException.empty(type.getSimpleName());
    }
    counts.put(type.getName(), count);
    return this;
  }

  /** The same for a class that cannot be named in source, such as a private {@code "Node"}. */
  public Finitization<T> objects(String type, int count) {
    return objects(names.type(type), count);
  }

  /** The values of a field: {@code "size"} in the class under test, or {@code "Node.key"}. */
  public Finitization<T> field(String name, Values<?> values) {
    return field(names.field(name), values);
  }

  /** The values of a field of the given class. */
  public Finitization<T> field(Class<?> owner, String name, Values<?> values) {
    return field(Names.field(owner, name), values);
  }

  private Finitization<T> field(Field field, Values<?> values) {
    fields.put(Bounding.key(field), checked(values, field.getType(), "field " + field.getName()));
    return this;
  }

  /** The values of a parameter. An overloaded method is named as {@code "put(int, String)"}. */
  public Finitization<T> parameter(String method, String name, Values<?> values) {
    if (values.set.isEmpty()) {
      throw FinitizationException.empty("parameter " + name);
    }
    String key = names.method(method);
    parameters.keySet().removeIf(known -> known.method().equals(key) && known.name().equals(name));
    parameters.put(
        new Bounding.Parameter(key, name, FinitizationException.callerPlace()), values.set);
    return this;
  }

  /**
   * The values of each field, parameter and element of exactly this type that has none of its own.
   */
  public <V> Finitization<T> values(Class<V> type, Values<? extends V> values) {
    types.put(type.getName(), checked(values, type, type.getSimpleName()));
    return this;
  }

  /** The classes whose objects stand for an interface or an abstract class. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  public final <V> Finitization<T> implementations(Class<V> type, Class<? extends V>... classes) {
    if (classes.length == 0) {
      throw FinitizationException.empty(type.getSimpleName());
    }
    return values(type, Values.objects(classes));
  }

  private ValueSet checked(Values<?> values, Class<?> type, String slot) {
    if (values.set.isEmpty()) {
      throw FinitizationException.empty(slot);
    }
    Optional<String> problem = Fit.problem(values.set, type, names::type);
    if (problem.isPresent()) {
      throw FinitizationException.here("in " + slot + ", " + problem.get());
    }
    return values.set;
  }

  @Override
  public Bounding bounding() {
    return new Bounding(
        subject.getName(),
        Map.copyOf(counts),
        Map.copyOf(fields),
        new LinkedHashMap<>(parameters),
        Map.copyOf(types),
        List.of(),
        Map.of());
  }
}
