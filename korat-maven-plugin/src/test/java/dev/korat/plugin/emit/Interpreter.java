package dev.korat.plugin.emit;

import dev.korat.engine.model.Step;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Value;
import dev.korat.support.Build;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What a test case means: its steps, done one by one. The written test must come to the same. */
final class Interpreter {
  private final ClassLoader loader;
  private final Map<Integer, Object> results = new HashMap<>();

  Interpreter(ClassLoader loader) {
    this.loader = loader;
  }

  /** A text that is the same for two graphs exactly when they are isomorphic. */
  static String canonical(Object[] roots) throws IllegalAccessException {
    IdentityHashMap<Object, Integer> ids = new IdentityHashMap<>();
    ids.put(roots, 0);
    Deque<Object> queue = new ArrayDeque<>(ids.keySet());
    StringBuilder text = new StringBuilder();
    while (!queue.isEmpty()) {
      Object object = queue.remove();
      text.append(object.getClass().getName()).append('(');
      for (Object part : parts(object)) {
        if (part == null || part instanceof Comparable) {
          text.append(part == null ? "null" : part.getClass().getSimpleName() + " " + part);
        } else {
          if (ids.putIfAbsent(part, ids.size()) == null) {
            queue.add(part);
          }
          text.append('#').append(ids.get(part));
        }
        text.append(", ");
      }
      text.append(") ");
    }
    return text.toString();
  }

  List<Object> inputs(TestCase test) throws ReflectiveOperationException {
    for (Step step : test.steps()) {
      run(step);
    }
    return values(test.inputs());
  }

  private static List<Object> parts(Object object) throws IllegalAccessException {
    List<Object> parts = new ArrayList<>();
    if (object instanceof Collection<?> collection) {
      parts.addAll(collection);
    } else if (object.getClass().isArray()) {
      IntStream.range(0, Array.getLength(object)).forEach(i -> parts.add(Array.get(object, i)));
    } else {
      for (Field field : Steps.fields(object.getClass())) {
        field.setAccessible(true);
        parts.add(field.get(object));
      }
    }
    return parts;
  }

  private void run(Step step) throws ReflectiveOperationException {
    if (step instanceof Step.Allocate s) {
      results.put(s.result(), Build.allocate(loader.loadClass(s.className())));
    } else if (step instanceof Step.NewArray s) {
      Class<?> type = signature("()" + s.type()).returnType();
      results.put(s.result(), Array.newInstance(type.getComponentType(), s.length()));
    } else if (step instanceof Step.SetField s) {
      field(s.owner(), s.name()).set(results.get(s.object()), value(s.value()));
    } else if (step instanceof Step.SetCell s) {
      Array.set(results.get(s.array()), s.index(), value(s.value()));
    } else if (step instanceof Step.SetStatic s) {
      field(s.owner(), s.name()).set(null, value(s.value()));
    } else if (step instanceof Step.Invoke s) {
      results.put(s.result(), invoke(s));
    }
  }

  private Object invoke(Step.Invoke step) throws ReflectiveOperationException {
    Class<?> owner = loader.loadClass(step.owner());
    Class<?>[] parameters = signature(step.descriptor()).parameterArray();
    Object[] arguments = values(step.arguments()).toArray();
    if (step.name().equals("<init>")) {
      Constructor<?> constructor = owner.getDeclaredConstructor(parameters);
      constructor.setAccessible(true);
      return constructor.newInstance(arguments);
    }
    Method method = owner.getDeclaredMethod(step.name(), parameters);
    method.setAccessible(true);
    return method.invoke(value(step.receiver()), arguments);
  }

  private List<Object> values(List<Value> values) throws ReflectiveOperationException {
    List<Object> objects = new ArrayList<>();
    for (Value value : values) {
      objects.add(value(value));
    }
    return objects;
  }

  private Object value(Value value) throws ReflectiveOperationException {
    if (value instanceof Value.Constant constant) {
      return field(constant.owner(), constant.name()).get(null);
    } else if (value instanceof Value.Result result) {
      return results.get(result.step());
    }
    return value instanceof Value.Literal literal ? literal.value() : null;
  }

  private Field field(String owner, String name) throws ReflectiveOperationException {
    Field field = loader.loadClass(owner).getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  private MethodType signature(String descriptor) {
    return MethodType.fromMethodDescriptorString(descriptor, loader);
  }
}
