package dev.korat.plugin.emit;

import com.palantir.javapoet.CodeBlock;
import dev.korat.engine.model.Preset;
import dev.korat.engine.model.Step;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The statements that build one input and pass it to the contract. */
final class TestBody {
  private static final Type MAP = Type.getType(Map.class);
  private static final Type COLLECTION = Type.getType(Collection.class);

  private final Viewpoint view;
  private final Calls calls;
  private final Statements statements;
  private final Uses uses;
  private final Heap heap;
  private final boolean nestCalls;
  private final List<Integer> effects = new ArrayList<>();
  private List<Code> inputs = List.of();
  private boolean setsStatics;
  private boolean mayThrow;

  private TestBody(Viewpoint view, Factories factories, Uses uses, boolean nestCalls) {
    this.view = view;
    this.uses = uses;
    this.nestCalls = nestCalls;
    calls = new Calls(view);
    statements = new Statements(view);
    heap = new Heap(view, factories, calls, statements, uses);
  }

  /**
   * Writes a test case.
   *
   * @param ending makes the last statement out of the call to the contract
   * @param keepsInputs whether later statements will look at the inputs
   */
  static TestBody of(
      Viewpoint view,
      Factories factories,
      Subject subject,
      TestCase test,
      UnaryOperator<Code> ending,
      boolean keepsInputs) {
    Uses uses = new Uses(test, subject.hasReceiver(), keepsInputs);
    TestBody nested = new TestBody(view, factories, uses, true).write(subject, test, ending);
    // A call reads best inside the expression that uses it, unless that changes what runs when.
    return nested.statements.effects().equals(nested.effects)
        ? nested
        : new TestBody(view, factories, uses, false).write(subject, test, ending);
  }

  CodeBlock text() {
    return statements.text();
  }

  Optional<Class<? extends Throwable>> thrown() {
    return calls.thrown();
  }

  /** The inputs as the arguments for an {@code Object...} parameter, if they were kept. */
  List<Code> inputs() {
    return calls.spread(inputs);
  }

  boolean setsStatics() {
    return setsStatics;
  }

  /** A statement to go before the others. */
  CodeBlock preset(Preset preset) {
    setsStatics = true;
    List<CodeBlock> arguments = new ArrayList<>();
    arguments.add(view.classOf(ClassFiles.type(preset.owner())));
    arguments.add(Literals.string(preset.path()));
    expressions(preset.values(), 0).forEach(value -> arguments.add(value.text()));
    return CodeBlock.of("statics.$L($L)", preset.kind().method(), CodeBlock.join(arguments, ",$W"));
  }

  private TestBody write(Subject subject, TestCase test, UnaryOperator<Code> ending) {
    int named = Math.min(test.inputs().size(), subject.inputs().size());
    for (int i = subject.hasReceiver() ? 1 : 0; i < named; i++) {
      if (test.inputs().get(i) instanceof Value.Result input
          && !(subject.hasReceiver() && input.equals(test.inputs().get(0)))) {
        statements.wish(input.step(), subject.inputs().get(i));
      }
    }
    int end = test.steps().size();
    for (int at = 0; at < end; at++) {
      write(test.steps().get(at), at);
    }
    Type contract = ClassFiles.type(subject.contractClass());
    inputs = expressions(test.inputs(), end);
    statements.add(ending.apply(calls.call(contract, subject.checkMethod(), inputs)));
    return this;
  }

  private void write(Step step, int at) {
    switch (step) {
      case Step.Allocate allocate -> heap.allocate(allocate);
      case Step.NewArray array -> heap.allocate(array);
      case Step.SetField set ->
          heap.write(set, at).ifPresent(write -> statements.add(effect(write, at)));
      case Step.SetCell set ->
          heap.write(set, at).ifPresent(write -> statements.add(effect(write, at)));
      case Step.SetStatic set -> setStatic(set, at);
      case Step.KeepStatics keep -> statements.add(effect(keep(keep.className()), at));
      case Step.MayThrow _ -> mayThrow = true;
      case Step.Invoke invoke -> invoke(invoke, at);
      default -> throw new IllegalArgumentException("No test can be written for " + step);
    }
  }

  private Code keep(String className) {
    setsStatics = true;
    CodeBlock owner = view.classOf(ClassFiles.type(className));
    return Code.around(List.of(), Type.VOID_TYPE, "statics.keep($L)", owner);
  }

  /** A final field keeps its collection, and gets the elements. */
  private void refill(Step.SetStatic step, Type fieldType, int at) {
    boolean isMap = view.classes().isSubtype(fieldType, MAP);
    Type type = isMap ? MAP : COLLECTION;
    Code own = calls.constant(ClassFiles.type(step.owner()), step.name());
    statements.add(keep(step.owner()));
    statements.add(calls.call(type, "clear", "()V", own, List.of()));
    Code copy =
        calls.call(
            type,
            isMap ? "putAll" : "addAll",
            Type.getMethodDescriptor(isMap ? Type.VOID_TYPE : Type.BOOLEAN_TYPE, type),
            own,
            List.of(heap.expression(step.value(), at)));
    statements.add(effect(copy, at));
  }

  private void setStatic(Step.SetStatic step, int at) {
    var field = view.classes().field(ClassFiles.type(step.owner()), step.name());
    if (field.isPresent() && (field.get().node().access & Opcodes.ACC_FINAL) != 0) {
      refill(step, Type.getType(field.get().node().desc), at);
      return;
    }
    setsStatics = true;
    Code value = heap.expression(step.value(), at);
    Code write =
        Code.around(
            List.of(value),
            Type.VOID_TYPE,
            "statics.set($L, $L,$W$L)",
            view.classOf(ClassFiles.type(step.owner())),
            Literals.string(step.name()),
            value.text());
    statements.add(effect(write, at));
  }

  private void invoke(Step.Invoke step, int at) {
    Type owner = ClassFiles.type(step.owner());
    Code receiver = step.receiver() == null ? null : heap.expression(step.receiver(), at);
    List<Code> arguments = expressions(step.arguments(), at);
    Code call = effect(calls.call(owner, step.name(), step.descriptor(), receiver, arguments), at);
    if (mayThrow) {
      mayThrow = false;
      statements.attempt(call);
      return;
    }
    if (uses.isUnused(step.result())) {
      statements.add(call);
      return;
    }
    Type type = step.name().equals("<init>") ? owner : Type.getReturnType(step.descriptor());
    Code result = view.assignable(call, view.visible(type));
    boolean named =
        !nestCalls
            || uses.needsName(step.result(), at)
            || (calls.hasGenericResult(owner, step.name(), step.descriptor())
                && !calls.isRaw(receiver));
    heap.bind(
        step.result(), type, named ? statements.declare(step.result(), result, type) : result);
  }

  private Code effect(Code code, int at) {
    effects.add(at);
    return code.withEffect(at);
  }

  private List<Code> expressions(List<Value> values, int at) {
    List<Code> expressions = new ArrayList<>();
    for (Value value : values) {
      expressions.add(heap.expression(value, at));
    }
    return expressions;
  }
}
