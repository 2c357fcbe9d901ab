package dev.korat.jml.translate;

import com.palantir.javapoet.CodeBlock;
import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ConstantCaseLabelTree;
import com.sun.source.tree.DeconstructionPatternTree;
import com.sun.source.tree.DefaultCaseLabelTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.PatternCaseLabelTree;
import com.sun.source.tree.PatternTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import dev.korat.jml.check.Program;
import dev.korat.jml.check.Unrunnable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Switches and patterns, as plain tests. That serves types that cannot be named, and keeps the
 * generated code at Java 8. A pattern's variable stands for the expression that was matched.
 */
final class Switches {
  private Switches() {}

  static Code matches(Code value, Tree pattern, Scope scope) {
    return matches(value, pattern, false, scope);
  }

  private static Code matches(Code value, Tree pattern, boolean nested, Scope scope) {
    Program program = scope.program();
    if (pattern instanceof BindingPatternTree binding) {
      Element variable = program.elementOf(binding.getVariable());
      TypeMirror type = variable.asType();
      scope.locals().define(variable, Conversions.convert(value, type, scope));
      boolean total =
          nested && (type.getKind().isPrimitive() || scope.types().isA(value.actual(), type));
      if (!total && type.getKind().isPrimitive()) {
        throw new Unrunnable("Korat does not run patterns of primitive types");
      }
      return total
          ? Operators.join("&&", List.of(), scope)
          : Conversions.isInstance(value, type, scope);
    }
    if (!(pattern instanceof DeconstructionPatternTree record)) {
      return Operators.join("&&", List.of(), scope);
    }
    TypeMirror type = program.typeOf(pattern);
    List<Code> tests = new ArrayList<>(List.of(Conversions.isInstance(value, type, scope)));
    for (int i = 0; i < record.getNestedPatterns().size(); i++) {
      ExecutableElement accessor =
          scope.types().element(type).getRecordComponents().get(i).getAccessor();
      TypeMirror component =
          ((ExecutableType) program.types().asMemberOf((DeclaredType) type, accessor))
              .getReturnType();
      Code part =
          Members.call(accessor, value.withActual(type), List.of(), List.of(), false, scope)
              .withActual(component);
      tests.add(matches(part, record.getNestedPatterns().get(i), true, scope));
    }
    return Operators.join("&&", tests, scope);
  }

  static Code expression(SwitchExpressionTree choice, TypeMirror type, Scope scope) {
    // An arm may compute an integer beyond Java's type for it, so the result is unbounded.
    boolean unbounded =
        !scope.javaMath() && (type.getKind() == TypeKind.INT || type.getKind() == TypeKind.LONG);
    Code result =
        unbounded
            ? scope.valueOf(scope.type(BigInteger.class)).withActual(type).withRange(Range.ALL)
            : scope.valueOf(type);
    return scope
        .silent()
        .extract(
            "choose",
            (inner, method) -> {
              CodeBlock.Builder out = CodeBlock.builder();
              statement(
                  choice.getExpression(),
                  choice.getCases(),
                  new Statements(out, value -> Conversions.assign(value, result, inner), inner),
                  out,
                  inner);
              method
                  .addCode(out.build())
                  .addCode("throw new $T($S);\n", IllegalStateException.class, "no case matches");
              return result;
            });
  }

  /** Numbers the arms, so that break and falling through keep their meaning. */
  static void statement(
      Tree selector,
      List<? extends CaseTree> cases,
      Statements statements,
      CodeBlock.Builder out,
      Scope scope) {
    Code selected = Expressions.translate(selector, scope);
    Code value = selected.as("$L", scope.locals().newName("selected"));
    out.add("$T $L = $L;\n", scope.types().name(value.type()), value.text(), selected.text());
    List<Tree> labels = cases.stream().flatMap(arm -> labels(arm).stream()).toList();
    if (value.isReference()
        && labels.stream().noneMatch(label -> label.getKind() == Tree.Kind.NULL_LITERAL)) {
      out.add("$T.requireNonNull($L);\n", Objects.class, value.text());
    }
    CodeBlock.Builder index = CodeBlock.builder();
    int fallback = -1;
    for (int i = 0; i < cases.size(); i++) {
      List<Tree> own = labels(cases.get(i));
      if (own.stream().anyMatch(DefaultCaseLabelTree.class::isInstance)) {
        fallback = i;
      } else {
        Code test =
            Operators.join(
                "||", own.stream().map(label -> label(value, label, scope)).toList(), scope);
        Stream<Code> guard =
            Stream.ofNullable(cases.get(i).getGuard())
                .map(tree -> Expressions.condition(tree, scope));
        index.add(
            "$L ? $L$W: ",
            Operators.join("&&", Stream.concat(Stream.of(test), guard).toList(), scope).text(),
            i);
      }
    }
    out.beginControlFlow("switch ($L$L)", index.build(), fallback);
    for (int i = 0; i < cases.size(); i++) {
      out.add("case $L:\n", i).indent();
      arm(cases.get(i), statements, out);
      out.unindent();
    }
    out.add("default:\n").endControlFlow();
  }

  private static void arm(CaseTree arm, Statements statements, CodeBlock.Builder out) {
    if (arm.getCaseKind() == CaseTree.CaseKind.STATEMENT) {
      arm.getStatements().forEach(statements::write);
    } else if (arm.getBody() instanceof ExpressionTree value) {
      statements.giveBack(value);
    } else {
      // Behind a condition, the break is reachable for javac even if the body never ends normally.
      statements.nest("if (true)", arm.getBody());
      out.add("break;\n");
    }
  }

  private static Code label(Code value, Tree label, Scope scope) {
    if (label instanceof PatternTree) {
      return matches(value, label, scope);
    }
    Code constant = Expressions.translate(label, scope);
    return scope.types().same(constant.type(), scope.type(String.class))
        ? Code.primary(scope.type(boolean.class), "$L.equals($L)", constant.target(), value.text())
        : Operators.compare(value, "==", constant, scope);
  }

  /** Constants, patterns and default marks, without their wrappers. */
  private static List<Tree> labels(CaseTree arm) {
    return arm.getLabels().stream()
        .<Tree>map(label ->
            switch (label) {
              case ConstantCaseLabelTree constant -> constant.getConstantExpression();
              case PatternCaseLabelTree pattern -> pattern.getPattern();
              default -> label;
            })
        .toList();
  }
}
