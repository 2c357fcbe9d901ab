package dev.korat.engine.replay;

import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.model.Preset;
import dev.korat.engine.model.Step;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Value;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Carries out the steps of test cases on the classes of one loader. */
public final class Replay {
  private static final String STATICS = "dev.korat.support.Build$Statics";

  /** Is told of the steps as they are carried out. */
  public interface Witness {
    /** The object to use for a literal. */
    default Object literal(Value literal, Object value) {
      return value;
    }

    default void made(Value result, Object array) {}

    /** The key is an index, a field's name, or with no holder, the full name of a static field. */
    default void stored(@Nullable Object holder, Object key, @Nullable Object value) {}

    /** The receiver, if there is one, is the first operand. */
    default void calling(Step.Invoke call, @Nullable Object[] operands)
        throws ReflectiveOperationException {}

    default void returned(@Nullable Object result) {}
  }

  private final ClassLoader loader;
  private final Witness witness;
  private final Map<String, Class<?>> classes = new HashMap<>();
  private final Map<List<String>, Field> fields = new HashMap<>();
  private final Map<Integer, @Nullable Object> results = new HashMap<>();

  private @Nullable Object statics;
  private boolean mayThrow;

  public Replay(ClassLoader loader) {
    this(loader, new Witness() {});
  }

  public Replay(ClassLoader loader, Witness witness) {
    this.loader = loader;
    this.witness = witness;
  }

  public @Nullable Object firstInput(TestCase test) {
    try {
      return inputs(test).get(0);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot build a structure from the caller's classes", e);
    }
  }

  public List<@Nullable Object> inputs(TestCase test) throws ReflectiveOperationException {
    try {
      for (Step step : test.steps()) {
        run(step);
      }
      List<@Nullable Object> inputs = new ArrayList<>();
      for (Value input : test.inputs()) {
        inputs.add(valueOf(input));
      }
      return inputs;
    } finally {
      results.clear();
    }
  }

  /** Sets static state until {@link #restoreStatics}. */
  void apply(Preset preset) throws ReflectiveOperationException {
    List<@Nullable Object> values = new ArrayList<>();
    for (Value value : preset.values()) {
      values.add(valueOf(value));
    }
    Class<?> last =
        switch (preset.kind()) {
          case SET -> Object.class;
          case RENEW -> Class.class;
          case FILL -> Object[].class;
        };
    type(STATICS)
        .getMethod(preset.kind().method(), Class.class, String.class, last)
        .invoke(
            statics(),
            type(preset.owner()),
            preset.path(),
            last.isArray() ? values.toArray() : values.get(0));
  }

  /** Undoes the static steps of the last test case, as its test would. */
  public void restoreStatics() throws ReflectiveOperationException {
    if (statics != null) {
      type(STATICS).getMethod("restore").invoke(statics);
      statics = null;
    }
  }

  private Object statics() throws ReflectiveOperationException {
    if (statics == null) {
      statics = type(STATICS).getConstructor().newInstance();
    }
    return statics;
  }

  private void run(Step step) throws ReflectiveOperationException {
    if (step instanceof Step.Allocate allocate) {
      results.put(allocate.result(), ClassShape.allocate(type(allocate.className())));
    } else if (step instanceof Step.NewArray array) {
      Class<?> cell = signature("()" + array.type()).returnType().getComponentType();
      Object made = Array.newInstance(cell, array.length());
      results.put(array.result(), made);
      witness.made(new Value.Result(array.result()), made);
    } else if (step instanceof Step.SetField set) {
      Object holder = results.get(set.object());
      field(set.owner(), set.name()).set(holder, stored(holder, set.name(), set.value()));
    } else if (step instanceof Step.SetCell set) {
      Object holder = results.get(set.array());
      Array.set(holder, set.index(), stored(holder, set.index(), set.value()));
    } else if (step instanceof Step.Invoke call) {
      results.put(call.result(), invoke(call));
      witness.returned(results.get(call.result()));
    } else if (step instanceof Step.MayThrow) {
      mayThrow = true;
    } else if (step instanceof Step.KeepStatics keep) {
      type(STATICS).getMethod("keep", Class.class).invoke(statics(), type(keep.className()));
    } else if (step instanceof Step.SetStatic set) {
      type(STATICS)
          .getMethod("set", Class.class, String.class, Object.class)
          .invoke(
              statics(),
              type(set.owner()),
              set.name(),
              stored(null, set.owner() + "." + set.name(), set.value()));
    }
  }

  private @Nullable Object stored(@Nullable Object holder, Object key, Value value)
      throws ReflectiveOperationException {
    Object object = valueOf(value);
    witness.stored(holder, key, object);
    return object;
  }

  private @Nullable Object invoke(Step.Invoke call) throws ReflectiveOperationException {
    boolean goesOn = mayThrow;
    mayThrow = false;
    Class<?>[] parameters = signature(call.descriptor()).parameterArray();
    int first = call.receiver() == null ? 0 : 1;
    @Nullable Object[] operands = new Object[first + parameters.length];
    for (int i = 0; i < operands.length; i++) {
      operands[i] =
          valueOf(
              i < first
                  ? Objects.requireNonNull(call.receiver())
                  : call.arguments().get(i - first));
    }
    @Nullable Object[] arguments = Arrays.copyOfRange(operands, first, operands.length);
    witness.calling(call, operands);
    if (call.name().equals("<init>")) {
      Constructor<?> constructor = type(call.owner()).getDeclaredConstructor(parameters);
      constructor.trySetAccessible();
      return constructor.newInstance(arguments);
    }
    Method method = type(call.owner()).getDeclaredMethod(call.name(), parameters);
    method.trySetAccessible();
    try {
      return method.invoke(first == 0 ? null : operands[0], arguments);
    } catch (InvocationTargetException e) {
      if (goesOn && e.getCause() instanceof Exception) {
        return null;
      }
      throw e;
    }
  }

  private @Nullable Object valueOf(Value value) throws ReflectiveOperationException {
    if (value instanceof Value.Literal literal) {
      return witness.literal(literal, literal.evaluate());
    }
    if (value instanceof Value.Result result) {
      return results.get(result.step());
    }
    if (value instanceof Value.Constant constant) {
      return field(constant.owner(), constant.name()).get(null);
    }
    return value instanceof Value.ClassLiteral literal ? type(literal.className()) : null;
  }

  /** The static fields that a test case sets, by name, with the values that they have now. */
  Map<String, @Nullable Object> staticsOf(TestCase test) throws ReflectiveOperationException {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    for (Step step : test.steps()) {
      if (step instanceof Step.SetStatic set) {
        values.put(
            type(set.owner()).getSimpleName() + "." + set.name(),
            field(set.owner(), set.name()).get(null));
      }
    }
    return values;
  }

  private MethodType signature(String descriptor) {
    return MethodType.fromMethodDescriptorString(descriptor, loader);
  }

  private Class<?> type(String name) throws ClassNotFoundException {
    Class<?> type = classes.get(name);
    if (type == null) {
      type = Class.forName(name, true, loader);
      classes.put(name, type);
    }
    return type;
  }

  private Field field(String owner, String name) throws ReflectiveOperationException {
    Field field = fields.get(List.of(owner, name));
    if (field == null) {
      field = type(owner).getDeclaredField(name);
      field.trySetAccessible();
      fields.put(List.of(owner, name), field);
    }
    return field;
  }
}
