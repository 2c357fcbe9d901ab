package dev.korat.engine.replay;

import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Pinnable;
import dev.korat.engine.model.Preset;
import dev.korat.engine.model.TargetSpec;
import java.io.Serializable;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the call under test, and describes its outcome as an assertion would. */
final class Observer {
  private static final String DESCRIBE = "dev.korat.support.Describe";

  private final Sandbox sandbox;
  private final List<Preset> presets;
  private final List<String> omitted;
  private final String names;
  private final Method check;
  private final Object describer;
  private final Method state;
  private final Method value;

  Observer(TargetSpec target, Sandbox sandbox, List<Preset> presets, List<String> omitted)
      throws ReflectiveOperationException {
    this.sandbox = sandbox;
    this.presets = presets;
    this.omitted = omitted;
    this.names =
        target.inputs().stream().map(TargetSpec.Input::name).collect(Collectors.joining(", "));
    this.check =
        sandbox.method(target.contractClass(), target.checkMethod(), target.inputs().size());
    this.describer =
        sandbox.method(DESCRIBE, "without", 1).invoke(null, String.join(", ", omitted));
    this.state = sandbox.method(describer.getClass().getName(), "state", 3);
    this.value = sandbox.method(describer.getClass().getName(), "value", 2);
  }

  Pinnable call(List<@Nullable Object> built) throws ReflectiveOperationException {
    Object[] inputs = built.toArray();
    Object result = check.invoke(null, inputs);
    Throwable thrown = sandbox.monitor().thrown;
    boolean hasResult = thrown == null && check.getReturnType() != void.class;
    boolean isLiteral =
        hasResult && (check.getReturnType().isPrimitive() || result instanceof String);
    return new Pinnable(
        isLiteral ? (Serializable) result : null,
        hasResult ? (String) value.invoke(describer, result) : null,
        thrown == null ? null : thrown.getClass().getName(),
        (String) state.invoke(describer, names, inputs),
        presets,
        omitted);
  }
}
