package dev.korat.engine.replay;

import dev.korat.engine.analysis.Changes;
import dev.korat.engine.analysis.MethodId;
import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.analysis.Place;
import dev.korat.engine.analysis.Taint;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Preset;
import dev.korat.engine.model.Question;
import dev.korat.engine.model.Step;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Value;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the tests of one target can rely on, judged from the code that they have run. Comparing runs
 * would not do: the year and a rare random branch are the same in any two of them.
 */
final class Steadiness {
  private final Sandbox sandbox;
  private final Taint taint;
  private final List<Preset> presets;
  private final List<String> omitted;
  private final boolean loose;
  private final boolean initializerSwayed;

  /** The tests must have run in the sandbox, and must have put its static state back. */
  Steadiness(Sandbox sandbox, ModuleCode code, MethodId tested, List<TestCase> tests)
      throws ReflectiveOperationException {
    this.sandbox = sandbox;
    List<MethodId> run = methodsRun(sandbox);
    List<MethodId> calls = run.stream().filter(method -> !method.isInitializer()).toList();
    Set<Place.OfField> read = new LinkedHashSet<>(code.staticsReadIn(calls));
    List<MethodId> entries =
        Stream.concat(
                Stream.of(tested),
                tests.stream().flatMap(Steadiness::calls).map(Steadiness::methodOf))
            .distinct()
            .toList();
    SharedState shared =
        new SharedState(
            code,
            new Changes(code, entries),
            roots(read, tests, code),
            run.stream().filter(MethodId::isInitializer).toList());
    List<Place.OfField> varying = new ArrayList<>();
    shared.loose().forEach(field -> varying.add(Place.OfField.of(field)));
    code.staticsReadIn(run).stream().filter(Steadiness::isSeparator).forEach(varying::add);
    boolean drawn = sandbox.monitor().chance.hasDrawn();
    this.loose = !varying.isEmpty();
    this.taint =
        code.taint(
            drawn || loose ? run : List.of(), new Taint.Sources(varying, sandbox::draws, drawn));
    List<Place.OfField> set = assignments(tests).map(Steadiness::fieldOf).distinct().toList();
    this.presets = shared.presetsOf(field -> !taint.has(field) && !set.contains(field));
    this.omitted =
        taint.fields().stream()
            .filter(field -> !field.owner().startsWith("java/") && !read.contains(field))
            .map(field -> field.owner().replaceFirst(".*/", "") + "." + field.name())
            .sorted()
            .toList();
    this.initializerSwayed = taint.swaysInitializer();
  }

  private static List<MethodId> methodsRun(Sandbox sandbox) {
    return sandbox.questions().stream()
        .filter(question -> question.kind() == Question.Kind.METHOD)
        .map(Steadiness::methodOf)
        .sorted(Comparator.comparing(MethodId::toString))
        .toList();
  }

  private static MethodId methodOf(Question question) {
    String member = question.member();
    int at = member.indexOf('(');
    return new MethodId(question.owner(), member.substring(0, at), member.substring(at));
  }

  private static MethodId methodOf(Step.Invoke call) {
    return new MethodId(internal(call.owner()), call.name(), call.descriptor());
  }

  private static Stream<Step.Invoke> calls(TestCase test) {
    return test.steps().stream().filter(Step.Invoke.class::isInstance).map(Step.Invoke.class::cast);
  }

  private static Stream<Step.SetStatic> assignments(List<TestCase> tests) {
    return tests.stream()
        .flatMap(test -> test.steps().stream())
        .filter(Step.SetStatic.class::isInstance)
        .map(Step.SetStatic.class::cast);
  }

  private static Place.OfField fieldOf(Step.SetStatic step) {
    return new Place.OfField(internal(step.owner()), step.name());
  }

  private static Stream<Value> operands(TestCase test) {
    return Stream.concat(
        test.values(), calls(test).flatMap(call -> Stream.ofNullable(call.receiver())));
  }

  private static boolean isSeparator(Place.OfField field) {
    return field.owner().equals("java/io/File");
  }

  /**
   * The static fields that the code reads or the tests name, less those whose objects they build.
   */
  private List<Field> roots(Set<Place.OfField> read, List<TestCase> tests, ModuleCode code)
      throws NoSuchFieldException {
    for (Value value : tests.stream().flatMap(Steadiness::operands).toList()) {
      if (value instanceof Value.Constant constant) {
        read.add(new Place.OfField(internal(constant.owner()), constant.name()));
      }
    }
    assignments(tests)
        .filter(set -> set.value() instanceof Value.Result)
        .map(Steadiness::fieldOf)
        .forEach(read::remove);
    List<Field> roots = new ArrayList<>();
    for (Place.OfField place : read) {
      String owner = place.owner().replace('/', '.');
      // Reading a field of a class that the tests have not used would run its initialiser.
      if (code.contains(owner)
          && (!code.hasInitializer(owner) || sandbox.hasEntered(place.owner(), "<clinit>()V"))) {
        Field field = sandbox.type(owner).getDeclaredField(place.name());
        if (!field.isSynthetic() || field.getName().equals("$VALUES")) {
          field.setAccessible(true);
          roots.add(field);
        }
      }
    }
    return roots;
  }

  private static String internal(String className) {
    return className.replace('.', '/');
  }

  List<Preset> presets() {
    return presets;
  }

  /** Whether values can vary even in a test before which nothing has been drawn. */
  boolean hasLooseState() {
    return loose;
  }

  /** The fields whose values vary, as {@code Describe.without} takes them. */
  List<String> varyingFields() {
    return omitted;
  }

  boolean hasVaryingResult(MethodId method) {
    return taint.hasResultOf(method);
  }

  /** Whether the test, which has just run, could have taken another path. */
  boolean hasSwayed(TestCase test) {
    return initializerSwayed
        || taint.swayed().stream()
            .anyMatch(
                method -> sandbox.hasEntered(method.owner(), method.name() + method.descriptor()))
        || calls(test)
            .filter(call -> hasVaryingResult(methodOf(call)))
            .anyMatch(call -> operands(test).anyMatch(new Value.Result(call.result())::equals));
  }
}
