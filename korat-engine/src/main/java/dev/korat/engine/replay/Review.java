package dev.korat.engine.replay;

import dev.korat.engine.hook.Monitor;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Evidence;
import dev.korat.engine.model.Picture;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Violation;
import java.io.Serializable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs the tests of a finished search once more, in a sandbox whose classes have JaCoCo's probes.
 * The search itself has none, as they would slow each of its runs.
 */
public final class Review {
  /** Every one of these calls has ended before. */
  private static final long STEPS = 200_000_000;

  private static final String DESCRIBE = "dev.korat.support.Describe";

  private final Monitor monitor;
  private final Sandbox sandbox;
  private final Replay replay;
  private final List<String> names;
  private final Method check;
  private final Method describeInputs;
  private final Method describeValue;
  private final List<Picture> structures = new ArrayList<>();

  public Review(TargetSpec target, Sandbox sandbox) {
    this.sandbox = sandbox;
    this.monitor = sandbox.monitor();
    this.replay = new Replay(sandbox);
    this.names = target.inputs().stream().map(TargetSpec.Input::name).toList();
    this.check = sandbox.method(target.contractClass(), target.checkMethod(), names.size());
    this.describeInputs = sandbox.method(DESCRIBE, "inputs", 2);
    this.describeValue = sandbox.method(DESCRIBE, "value", 1);
    describeValue.setAccessible(true);
  }

  public Evidence run(TargetResult result, List<Evidence.Bound> bounds)
      throws ReflectiveOperationException {
    List<Evidence.Observation> observations = new ArrayList<>();
    for (TestCase test : result.tests()) {
      // Those beyond the scopes are few and large, and would crowd the small ones out.
      observations.add(observe(test, result.evidence().scopes().get(observations.size()) >= 0));
    }
    Map<TestCase, Evidence.Scene> scenes = new HashMap<>();
    for (Violation violation : result.violations()) {
      for (Violation.Counterexample example : violation.smallest()) {
        if (example.test().inputs().size() == names.size()) {
          scenes.put(example.test(), show(example));
        }
      }
    }
    return new Evidence(
        bounds,
        result.evidence().scopes(),
        observations,
        scenes,
        Picture.gallery(structures, Evidence.GALLERY),
        sandbox.probed());
  }

  private List<@Nullable Object> build(TestCase test) throws ReflectiveOperationException {
    monitor.probes.values().forEach(probes -> Arrays.fill(probes, false));
    monitor.cases().clear();
    monitor.thrown = null;
    monitor.result = null;
    monitor.begin(STEPS);
    return replay.inputs(test);
  }

  private void offerToGallery(List<@Nullable Object> inputs) {
    Picture first = new Camera().take(names.subList(0, 1), inputs);
    if (first.size() > 1) {
      structures.add(first);
    }
  }

  private Evidence.Observation observe(TestCase test, boolean small)
      throws ReflectiveOperationException {
    List<@Nullable Object> built = build(test);
    if (small && !names.isEmpty() && names.get(0).equals("this")) {
      offerToGallery(built);
    }
    Object[] inputs = built.toArray();
    Object value = check.invoke(null, inputs);
    Throwable thrown = monitor.thrown;
    boolean hasResult = thrown == null && check.getReturnType() != void.class;
    boolean isLiteral =
        hasResult && (check.getReturnType().isPrimitive() || value instanceof String);
    var observation =
        new Evidence.Observation(
            probes(),
            (BitSet) monitor.cases().clone(),
            isLiteral ? (Serializable) value : null,
            hasResult ? (String) describeValue.invoke(null, value) : null,
            thrown == null ? null : thrown.getClass().getName(),
            (String) describeInputs.invoke(null, names.toArray(String[]::new), inputs),
            monitor.chance.isIdle() && !monitor.company.exists() && !monitor.gate.hasReadFiles());
    replay.restoreStatics();
    return observation;
  }

  private Evidence.Scene show(Violation.Counterexample example)
      throws ReflectiveOperationException {
    List<@Nullable Object> inputs = build(example.test());
    Camera camera = new Camera();
    Picture before = take(camera, inputs, example.test());
    Picture after = null;
    if (example.replay() == Violation.Replay.FAILS) {
      try {
        check.invoke(null, inputs.toArray());
      } catch (InvocationTargetException violated) {
        monitor.begin(STEPS);
        after = take(camera, inputs, example.test());
      }
    }
    var scene = new Evidence.Scene(before, after, probes());
    replay.restoreStatics();
    return scene;
  }

  private Picture take(Camera camera, List<@Nullable Object> inputs, TestCase test)
      throws ReflectiveOperationException {
    List<String> allNames = new ArrayList<>(names);
    List<@Nullable Object> values = new ArrayList<>(inputs);
    Map<String, @Nullable Object> statics = replay.staticsOf(test);
    allNames.addAll(statics.keySet());
    values.addAll(statics.values());
    if (monitor.result != null) {
      allNames.add("result");
      values.add(monitor.result);
    }
    return camera.take(allNames, values);
  }

  private Map<String, BitSet> probes() {
    Map<String, BitSet> hit = new TreeMap<>();
    monitor.probes.forEach(
        (name, probes) -> {
          BitSet bits = new BitSet();
          IntStream.range(0, probes.length).filter(i -> probes[i]).forEach(bits::set);
          hit.put(name, bits);
        });
    return hit;
  }
}
