package dev.korat.plugin.emit;

import dev.korat.engine.model.Step;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Value;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** Builds a test case over the fixture classes. */
final class Steps {
  private final ClassLoader loader;
  private final List<Step> steps = new ArrayList<>();
  private final Map<Value, Class<?>> classes = new HashMap<>();

  Steps(ClassLoader loader) {
    this.loader = loader;
  }

  static Value value(Object value) {
    if (value == null) {
      return new Value.Null();
    }
    return value instanceof Value given ? given : new Value.Literal((Serializable) value);
  }

  /** The instance fields that a test can set, inherited ones included. */
  static List<Field> fields(Class<?> type) {
    return Stream.<Class<?>>iterate(type, c -> c.getClassLoader() != null, Class::getSuperclass)
        .flatMap(c -> Arrays.stream(c.getDeclaredFields()))
        .filter(field -> !Modifier.isStatic(field.getModifiers()))
        .toList();
  }

  Class<?> type(String name) {
    try {
      return Class.forName(name, false, loader);
    } catch (ClassNotFoundException e) {
      throw new AssertionError(e);
    }
  }

  /** Allocates an object, and sets its first fields. */
  Value object(String className, Object... values) {
    Value object = add(new Step.Allocate(steps.size(), className));
    classes.put(object, type(className));
    for (int i = 0; i < values.length; i++) {
      set(object, fields(type(className)).get(i), values[i]);
    }
    return object;
  }

  Value array(Class<?> type, int length) {
    return add(new Step.NewArray(steps.size(), Type.getDescriptor(type), length));
  }

  void set(Value object, String field, Object value) {
    set(
        object,
        fields(classes.get(object)).stream()
            .filter(f -> f.getName().equals(field))
            .findFirst()
            .get(),
        value);
  }

  void set(Value object, Field field, Object value) {
    String owner = field.getDeclaringClass().getName();
    String type = Type.getDescriptor(field.getType());
    add(new Step.SetField(id(object), owner, field.getName(), type, value(value)));
  }

  void set(Value array, int index, Object value) {
    add(new Step.SetCell(id(array), index, value(value)));
  }

  Value invoke(String owner, String name, String descriptor, Value receiver, Object... arguments) {
    List<Value> values = Arrays.stream(arguments).map(Steps::value).toList();
    return add(new Step.Invoke(steps.size(), owner, name, descriptor, receiver, values));
  }

  Value add(Step step) {
    steps.add(step);
    return new Value.Result(steps.size() - 1);
  }

  TestCase passing(Object... inputs) {
    return new TestCase(List.copyOf(steps), Arrays.stream(inputs).map(Steps::value).toList());
  }

  private static int id(Value result) {
    return ((Value.Result) result).step();
  }
}
