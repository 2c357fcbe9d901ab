package dev.korat.plugin.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.korat.engine.model.Pinnable;
import dev.korat.engine.model.Preset;
import dev.korat.engine.model.Violation;
import dev.korat.engine.model.Violation.Counterexample;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** One generated JUnit class, while its tests are being added. */
final class TestClass {
  private static final ClassName STATICS = Viewpoint.BUILD.nestedClass("Statics");

  private final ClassName name;
  private final Framework framework;
  private final Viewpoint view;
  private final Factories factories;
  private final @Nullable ClassName superclass;
  private final Identifiers names = new Identifiers();
  private final Pins pins = new Pins();
  private final List<MethodSpec> tests = new ArrayList<>();
  private boolean callsFactories;
  private boolean setsStatics;

  /** A class with factories of its own. */
  TestClass(ClassName name, Framework framework, ClassFiles classes) {
    this.name = name;
    this.framework = framework;
    this.view = new Viewpoint(classes, name.packageName());
    this.superclass = null;
    this.factories = new Factories(view);
  }

  /** A class that inherits its factories. */
  TestClass(
      ClassName name,
      Framework framework,
      ClassFiles classes,
      ClassName superclass,
      Factories factories) {
    this.name = name;
    this.framework = framework;
    this.view = new Viewpoint(classes, name.packageName());
    this.superclass = superclass;
    this.factories = factories;
  }

  ClassName name() {
    return name;
  }

  int size() {
    return tests.size();
  }

  void addPassing(Subject subject, NamedTest test, boolean noisy) {
    MethodSpec.Builder method = test(test.name());
    addBody(method, subject, test, List.of(), call -> noisy ? quiet(call) : call, false);
    tests.add(method.build());
  }

  /**
   * Adds a passing test that also asserts what it was seen to do.
   *
   * @param mayThrow whether the target throws on some input, so that not to is worth asserting
   */
  void addPinned(Subject subject, NamedTest test, boolean noisy, Pinnable seen, boolean mayThrow) {
    MethodSpec.Builder method = test(test.name());
    boolean hasState = seen.showsStateOf(test.test());
    UnaryOperator<Code> ending =
        call -> noisy ? quiet(pins.result(call, seen)) : pins.result(call, seen);
    TestBody body = addBody(method, subject, test, seen.presets(), ending, hasState);
    if (mayThrow) {
      method.addStatement("$L", pins.thrown(seen));
    }
    if (hasState) {
      method.addStatement("$L", pins.state(subject.inputs(), body.inputs(), seen));
    }
    tests.add(method.build());
  }

  /**
   * Adds a test that fails, and returns its name.
   *
   * @param route a sentence on the calls that lead to its input
   */
  String addCounterexample(
      Subject subject,
      Violation violation,
      Counterexample example,
      @Nullable String route,
      boolean noisy) {
    NamedTest test = NamedTest.of(subject, example.test(), 0);
    String testName = names.fresh(test.name());
    String fault = String.join(" ", violation.kind(), violation.place(), violation.clause());
    MethodSpec.Builder method =
        test(testName)
            .addComment("Violates: $L", Literals.comment(fault).strip().replaceAll(" +", " "));
    if (route != null) {
      method.addComment("$L", Literals.comment(route));
    }
    boolean hangs = example.replay() == Violation.Replay.HANGS;
    UnaryOperator<Code> plain = call -> noisy ? quiet(call) : call;
    addBody(
        method,
        subject,
        test,
        List.of(),
        hangs ? call -> timed(call, example.message()) : plain,
        false);
    Type tested = ClassFiles.type(subject.declaringClass());
    method.addStatement(
        "$T.failIfUnchanged($L, 0x$LL)",
        Viewpoint.BUILD,
        view.classOf(tested),
        Long.toHexString(view.classes().checksum(tested)));
    tests.add(method.build());
    return testName;
  }

  void addDisabled(Subject subject, String reason) {
    AnnotationSpec disabled =
        AnnotationSpec.builder(framework.disabled())
            .addMember("value", "$L", Literals.message(reason))
            .build();
    tests.add(
        test(subject.checkMethod() + "_untested")
            .addAnnotation(disabled)
            .addStatement("throw new $T($S)", AssertionError.class, "No input was tested")
            .build());
  }

  JavaSource source() {
    TypeSpec.Builder type = TypeSpec.classBuilder(name).addModifiers(framework.visibility());
    if (framework == Framework.JUNIT_4) {
      // In an exported package, javac warns of a public class that declares no constructor.
      type.addMethod(MethodSpec.constructorBuilder().addModifiers(framework.visibility()).build());
    }
    if (setsStatics) {
      restoreStatics(type);
    }
    type.addMethods(tests);
    if (superclass == null) {
      type.addMethods(factories.methods());
    } else if (callsFactories) {
      type.superclass(superclass);
    }
    return JavaSource.of(name, type, view, framework.assertions(), pins.assertions());
  }

  private MethodSpec.Builder test(String testName) {
    return MethodSpec.methodBuilder(testName)
        .addAnnotation(framework.test())
        .addModifiers(framework.visibility());
  }

  private TestBody addBody(
      MethodSpec.Builder method,
      Subject subject,
      NamedTest test,
      List<Preset> presets,
      UnaryOperator<Code> ending,
      boolean keepsInputs) {
    int earlierCalls = factories.calls();
    TestBody body = TestBody.of(view, factories, subject, test.test(), ending, keepsInputs);
    callsFactories |= factories.calls() > earlierCalls;
    body.thrown().ifPresent(method::addException);
    // Where the test is one call with literals, a comment would only repeat it.
    if (!test.test().steps().isEmpty() && !test.sketch().isEmpty()) {
      method.addComment("$L", test.sketch());
    }
    presets.forEach(preset -> method.addStatement("$L", body.preset(preset)));
    method.addCode(body.text());
    setsStatics |= body.setsStatics();
    return body;
  }

  private static Code quiet(Code call) {
    return Code.around(
        List.of(call), call.type(), "$T.quietly(() -> $L)", Viewpoint.BUILD, call.text());
  }

  private static Code timed(Code call, String message) {
    CodeBlock failure = Literals.message(message);
    return Code.around(
        List.of(call),
        call.type(),
        "$T.mustEnd(\n() -> $L,\n$L)",
        Viewpoint.BUILD,
        call.text(),
        failure);
  }

  private void restoreStatics(TypeSpec.Builder type) {
    type.addField(
        FieldSpec.builder(STATICS, "statics", Modifier.PRIVATE, Modifier.FINAL)
            .initializer("new $T()", STATICS)
            .build());
    type.addMethod(
        MethodSpec.methodBuilder("restoreStatics")
            .addAnnotation(framework.afterEach())
            .addModifiers(framework.visibility())
            .addStatement("statics.restore()")
            .build());
  }
}
