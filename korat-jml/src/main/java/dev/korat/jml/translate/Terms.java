package dev.korat.jml.translate;

import com.palantir.javapoet.CodeBlock;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import dev.korat.jml.check.Unrunnable;
import dev.korat.jml.translate.Scope.Invocation;
import dev.korat.jml.translate.Scope.State;
import dev.korat.support.ObjectSet;
import dev.korat.support.OldState;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;

/** JML's own terms, other than the quantifiers. */
final class Terms {
  private Terms() {}

  static Code translate(MethodInvocationTree term, Scope scope) {
    List<? extends ExpressionTree> arguments = term.getArguments();
    TypeMirror bool = scope.type(boolean.class);
    String name = Trees.term(term, scope.program());
    return switch (name) {
      case "old" -> old(Trees.operand(term), scope);
      case "lbl" -> value(Trees.operand(term), scope);
      case "java_math", "bigint_math" ->
          value(Trees.operand(term), scope.withJavaMath(name.equals("java_math")));
      case "bigint" -> big(arguments.get(0), scope.withJavaMath(false));
      case "gcd" -> {
        Code first = big(arguments.get(0), scope);
        yield first.as("$L.gcd($L)", first.target(), big(arguments.get(1), scope).text());
      }
      case "isPositiveZero" -> isZero(arguments.get(0), "0.0", scope);
      case "isNegativeZero" -> isZero(arguments.get(0), "-0.0", scope);
      case "iff" ->
          Code.binary(
              Expressions.condition(arguments.get(0), scope),
              "==",
              Expressions.condition(arguments.get(1), scope),
              bool);
      case "subtype" ->
          Code.primary(
              bool,
              "$L.isAssignableFrom($L)",
              type(arguments.get(1), scope).target(),
              type(arguments.get(0), scope).text());
      case "type" ->
          Conversions.classOf(
              ((ArrayType) scope.program().typeOf(arguments.get(0))).getComponentType(), scope);
      case "elemtype" ->
          Code.primary(
                  scope.type(Class.class),
                  "$L.getComponentType()",
                  type(arguments.get(0), scope).target())
              .withExact(false);
      case "typeof" -> typeOf(value(arguments.get(0), scope), scope);
      case "fresh" ->
          each(
              arguments,
              scope,
              a -> Code.primary(bool, "$L.isFresh($L)", afterCall(scope), object(a, scope).text()));
      case "nonnullelements" ->
          each(arguments, scope, a -> nonNullElements(value(a, scope), scope));
      case "invariant_for" ->
          each(arguments, scope, a -> Invariants.allHold(value(a, scope), scope));
      case "not_modified" -> each(arguments, scope, a -> notModified(a, scope));
      case "reach" -> reach(arguments, scope);
      default -> throw new Unrunnable("a set of locations is not a value");
    };
  }

  private static Code value(Tree tree, Scope scope) {
    return Expressions.translate(tree, scope);
  }

  private static Code big(Tree tree, Scope scope) {
    return Conversions.big(Conversions.unbox(value(tree, scope), scope), scope)
        .withRange(Range.ALL);
  }

  private static Code isZero(Tree tree, String zero, Scope scope) {
    Code number = Conversions.convert(value(tree, scope), scope.type(double.class), scope);
    return Code.primary(
        scope.type(boolean.class), "($T.compare($L, $L) == 0)", Double.class, number.text(), zero);
  }

  private static Code object(Tree tree, Scope scope) {
    return Conversions.convert(value(tree, scope), scope.type(Object.class), scope);
  }

  private static Code type(Tree tree, Scope scope) {
    return Conversions.exactly(value(tree, scope), scope.type(Class.class), scope);
  }

  private static Code each(
      List<? extends ExpressionTree> arguments, Scope scope, Function<Tree, Code> condition) {
    return Operators.join("&&", arguments.stream().map(condition).toList(), scope);
  }

  private static CodeBlock afterCall(Scope scope) {
    if (scope.state() == State.CURRENT) {
      throw new Unrunnable("it compares two states where there is only one");
    }
    return scope.call();
  }

  private static Code old(Tree expression, Scope scope) {
    Function<Scope, Code> value = inner -> value(expression, inner);
    EarlyValues early = scope.locals().early();
    if (scope.state() != State.AFTER
        || early == null
        || !EarlyValues.mayReadUnrecorded(expression, scope)) {
      return old(scope, value);
    }
    return scope
        .file()
        .attempt(() -> early.declare(oldMethod(scope.in(State.EARLY), value), scope), reason -> {})
        .orElseGet(() -> old(scope, value));
  }

  /** An expression in the state before the call. */
  static Code old(Scope scope, Function<Scope, Code> expression) {
    return scope.state() == State.AFTER
        ? oldMethod(scope.in(State.OLD), expression).in(scope)
        : expression.apply(scope.silent());
  }

  private static Invocation oldMethod(Scope scope, Function<Scope, Code> expression) {
    return scope
        .silent()
        .method(
            "old",
            (inner, method) -> {
              CodeBlock call = inner.call();
              Code value = expression.apply(inner);
              method
                  .addCode("$L.enterOld();\n", call)
                  .beginControlFlow("try")
                  .addCode("return $L;\n", value.text());
              method.nextControlFlow("finally").addCode("$L.leaveOld();\n", call).endControlFlow();
              return value;
            });
  }

  private static Code typeOf(Code value, Scope scope) {
    return value.isReference()
        ? Code.primary(
                scope.type(Class.class),
                "$L.getClass()",
                Conversions.exactly(value, scope.type(Object.class), scope).target())
            .withExact(false)
        : Conversions.classOf(value.actual(), scope);
  }

  private static Code nonNullElements(Code value, Scope scope) {
    return scope
        .silent()
        .extract(
            "nonNullElements",
            (inner, method) -> {
              // The value is passed under a key of its own, since it was translated for the caller.
              Object key = new Object();
              scope.locals().define(key, value);
              Code elements = inner.variable(key);
              boolean iterable = scope.types().isA(value.actual(), Iterable.class);
              if (iterable || scope.types().isA(value.actual(), Object[].class)) {
                String element = inner.locals().newName("element");
                method.beginControlFlow("if ($L != null)", elements.text());
                method.beginControlFlow(
                    "for ($T $L : $L)",
                    Object.class,
                    element,
                    Conversions.convert(
                            elements, scope.type(iterable ? Iterable.class : Object[].class), inner)
                        .text());
                method
                    .addCode("if ($L == null) {\n$>return false;\n$<}\n", element)
                    .endControlFlow()
                    .endControlFlow();
              }
              method.addCode(
                  "return $L != null;\n",
                  Conversions.convert(elements, scope.type(Object.class), inner).target());
              return scope.valueOf(scope.type(boolean.class));
            });
  }

  private static Code notModified(Tree location, Scope scope) {
    CodeBlock call = afterCall(scope);
    if (Trees.any(location, tree -> Trees.term(tree, scope.program()).matches("cells|fields"))) {
      Code frame = old(scope, inner -> Frames.of(List.of(location), inner));
      return Code.primary(scope.type(boolean.class), "$L.unchanged($L)", call, frame.text());
    }
    return Operators.compare(
        value(location, scope), "==", old(scope, inner -> value(location, inner)), scope);
  }

  private static Code reach(List<? extends ExpressionTree> arguments, Scope scope) {
    return scope
        .silent()
        .extract(
            "reach",
            (inner, method) -> {
              Code start = object(arguments.get(0), inner);
              Code set =
                  inner
                      .valueOf(inner.type(ObjectSet.class))
                      .as("$L", inner.locals().newName("reached"));
              TypeMirror type =
                  arguments.size() > 1
                      ? inner.program().typeOf(arguments.get(1))
                      : inner.type(Object.class);
              method.addCode("$T $L = new $T();\n", ObjectSet.class, set.text(), ObjectSet.class);
              String index = inner.locals().newName("i");
              if (arguments.size() <= 2) {
                method.beginControlFlow(
                    "for ($T $L : $T.reachable(new $T[] {$L}))",
                    Object.class,
                    index,
                    OldState.class,
                    Object.class,
                    start.text());
                method.beginControlFlow(
                    "if ($L)",
                    Conversions.isInstance(
                            Code.primary(inner.type(Object.class), "$L", index), type, inner)
                        .text());
                method.addCode("$L.add($L);\n", set.text(), index).endControlFlow();
              } else {
                method.addCode(add(set, start, type, inner));
                method.beginControlFlow(
                    "for (int $1L = 0; $1L < $2L.size(); $1L++)", index, set.text());
                Code member =
                    Code.primary(inner.type(Object.class), "$L.get($L)", set.text(), index)
                        .withActual(type);
                arguments.stream()
                    .skip(2)
                    .forEach(
                        field -> method.addCode(add(set, step(member, field, inner), type, inner)));
              }
              method.endControlFlow().addCode("return $L;\n", set.text());
              return set;
            });
  }

  private static Code step(Code member, Tree tree, Scope scope) {
    VariableElement field = Objects.requireNonNull(Trees.field(tree, scope.program()));
    Code value =
        scope.program().model(field) != null
            ? Models.use(field, member, false, List.of(), scope)
            : Members.read(field, member, scope);
    return Conversions.convert(value, scope.type(Object.class), scope);
  }

  private static CodeBlock add(Code set, Code value, TypeMirror type, Scope scope) {
    return scope.types().isA(value.actual(), type)
        ? CodeBlock.of("$L.add($L);\n", set.text(), value.text())
        : CodeBlock.of(
            "$L.addInstances($L, $L);\n",
            set.text(),
            value.text(),
            Conversions.classOf(type, scope).text());
  }
}
