package dev.korat.engine.replay;

import dev.korat.engine.analysis.MethodId;
import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Evidence;
import dev.korat.engine.model.Picture;
import dev.korat.engine.model.Pinnable;
import dev.korat.engine.model.Preset;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Violation;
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

  private static final String UNTRACED = "the outcome may depend on threads, files or hash order";
  private static final String TAINTED =
      "the outcome may depend on the clock, randomness, the machine, or static state that a test cannot set";

  private final TargetSpec target;
  private final ModuleCode code;
  private final Monitor monitor;
  private final Sandbox sandbox;
  private final Replay replay;
  private final List<String> names;
  private final Method check;
  private final List<Picture> structures = new ArrayList<>();

  /** How many tests have run before the code first asked for the time or the like. */
  private int beforeDraw;

  public Review(TargetSpec target, Sandbox sandbox, ModuleCode code) {
    this.target = target;
    this.code = code;
    this.sandbox = sandbox;
    this.monitor = sandbox.monitor();
    this.replay = new Replay(sandbox);
    this.names = target.inputs().stream().map(TargetSpec.Input::name).toList();
    this.check = sandbox.method(target.contractClass(), target.checkMethod(), names.size());
  }

  public Evidence run(TargetResult result, List<Evidence.Bound> bounds)
      throws ReflectiveOperationException {
    List<Evidence.Observation> observations = new ArrayList<>();
    Observer observer = new Observer(target, sandbox, List.of(), List.of());
    for (TestCase test : result.tests()) {
      // Those beyond the scopes are few and large, and would crowd the small ones out.
      boolean small = result.evidence().scopes().get(observations.size()) >= 0;
      observations.add(observe(test, small, observer));
      beforeDraw += monitor.chance.hasDrawn() ? 0 : 1;
    }
    if (observations.stream().anyMatch(seen -> seen.pinnable() != null)) {
      steady(result.tests(), observations);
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

  private List<@Nullable Object> build(TestCase test, List<Preset> presets)
      throws ReflectiveOperationException {
    monitor.probes.values().forEach(probes -> Arrays.fill(probes, false));
    monitor.cases().clear();
    monitor.thrown = null;
    monitor.result = null;
    monitor.begin(STEPS);
    for (Preset preset : presets) {
      replay.apply(preset);
    }
    return replay.inputs(test);
  }

  private void offerToGallery(List<@Nullable Object> inputs) {
    Picture first = new Camera().take(names.subList(0, 1), inputs);
    if (first.size() > 1) {
      structures.add(first);
    }
  }

  private Evidence.Observation observe(TestCase test, boolean small, Observer observer)
      throws ReflectiveOperationException {
    List<@Nullable Object> built = build(test, List.of());
    if (small && !names.isEmpty() && names.get(0).equals("this")) {
      offerToGallery(built);
    }
    Pinnable values = observer.call(built);
    var seen = new Evidence.Observation(probes(), (BitSet) monitor.cases().clone(), values, null);
    boolean untraced =
        monitor.chance.hasSeenOrder() || monitor.company.exists() || monitor.gate.hasReadFiles();
    replay.restoreStatics();
    return untraced ? seen.doubting(null, UNTRACED) : seen;
  }

  /**
   * Observes the tests again, from the static state that they will set and without what varies.
   * Neither is known until all of them have run.
   */
  private void steady(List<TestCase> tests, List<Evidence.Observation> observations)
      throws ReflectiveOperationException {
    MethodId tested =
        new MethodId(target.declaringClass().replace('.', '/'), target.name(), target.descriptor());
    Steadiness steadiness = new Steadiness(sandbox, code, tested, tests);
    int firstInDoubt = steadiness.hasLooseState() ? 0 : beforeDraw;
    Observer observer =
        new Observer(target, sandbox, steadiness.presets(), steadiness.varyingFields());
    for (int i = steadiness.presets().isEmpty() ? firstInDoubt : 0; i < tests.size(); i++) {
      Evidence.Observation first = observations.get(i);
      if (first.pinnable() == null) {
        continue;
      }
      Arrays.fill(monitor.entered, false);
      Pinnable values = observer.call(build(tests.get(i), steadiness.presets()));
      var seen = new Evidence.Observation(first.probes(), first.cases(), values, null);
      if (i >= firstInDoubt && steadiness.hasSwayed(tests.get(i))) {
        seen = seen.doubting(null, TAINTED);
      } else if (i >= firstInDoubt && steadiness.hasVaryingResult(tested)) {
        seen = seen.doubting(values.withoutResult(), TAINTED);
      }
      observations.set(i, seen);
      replay.restoreStatics();
    }
  }

  private Evidence.Scene show(Violation.Counterexample example)
      throws ReflectiveOperationException {
    List<@Nullable Object> inputs = build(example.test(), List.of());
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
    monitor.probes.forEach((name, probes) -> {
      BitSet bits = new BitSet();
      IntStream.range(0, probes.length).filter(i -> probes[i]).forEach(bits::set);
      hit.put(name, bits);
    });
    return hit;
  }
}
