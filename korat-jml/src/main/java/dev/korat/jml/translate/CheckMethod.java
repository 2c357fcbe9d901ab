package dev.korat.jml.translate;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.korat.jml.api.Target;
import dev.korat.jml.api.Target.Assumption;
import dev.korat.jml.syntax.JmlClause.Kind;
import dev.korat.jml.syntax.SpecCase;
import dev.korat.jml.translate.Inputs.Input;
import dev.korat.jml.translate.Locals.Special;
import dev.korat.support.Call;
import dev.korat.support.Probe;
import dev.korat.support.StaleTest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Writes the method that makes the call under test and judges it, and describes it as a target. */
final class CheckMethod {
  private final MethodContract contract;
  private final String name;
  private final NullRules nullRules;
  private final ContractFile file;
  private final Inputs inputs;
  private final Obstacles obstacles;
  private final ObjectRules objects;
  private final Scope scope;
  private final Preconditions preconditions;
  private final Map<SpecCase, Code> flags = new HashMap<>();
  private final Outcomes outcomes;
  private final MethodSpec.Builder method;
  private final Code result;

  CheckMethod(MethodContract contract, String name, NullRules nullRules, ContractFile file) {
    this.contract = contract;
    this.name = name;
    this.nullRules = nullRules;
    this.file = file;
    this.inputs = new Inputs(contract, nullRules, file);
    this.obstacles = new Obstacles(file);
    this.objects = new ObjectRules(contract, inputs, nullRules, obstacles, file);
    this.scope = Scope.root(file, file.subject, inputs.keys());
    this.preconditions = new Preconditions(contract.cases(), inputs, name, scope);
    this.outcomes = new Outcomes(contract, inputs, obstacles, flags, scope);
    this.result =
        scope.valueOf(constructs() ? file.subject.asType() : contract.method().getReturnType());
    this.method =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(file.types.name(result.type()));
  }

  private boolean constructs() {
    return JavaTypes.isConstructor(contract.method());
  }

  /** Takes the reason, if there is one, why no input can exist. */
  Target write(@Nullable String impossible) {
    method.addJavadoc("$L", ContractFile.comment("Calls " + title() + " and checks its contract."));
    for (Input input : inputs.all()) {
      scope.parameter(
          method,
          input.key(),
          input.isReceiver() ? "self" : input.name(),
          scope.valueOf(input.type()));
    }
    Optional.ofNullable(impossible).ifPresent(obstacles::untestable);
    List<Assumption> assumptions = new ArrayList<>(objects.ofInputs());
    contract
        .clauses(Kind.REQUIRES)
        .forEach(clause ->
            preconditions.attempt(clause, reason -> obstacles.blocks(clause.typed(), reason)));
    List<Assumption> held = objects.ofHoldings();
    contract
        .clauses(Kind.OTHER)
        .forEach(clause -> obstacles.unchecked(clause.typed(), String.valueOf(clause.obstacle())));
    Optional.ofNullable(file.program.method(contract.method()))
        .ifPresent(own -> own.inBody().forEach(u -> obstacles.unchecked(u.clause(), u.reason())));
    String untestable = obstacles.untestable();
    if (untestable == null) {
      assumptions.addAll(preconditions.assumptions());
      assumptions.addAll(held);
      assume(assumptions);
      call();
    } else {
      method.addCode(
          "throw new $T($S);\n",
          UnsupportedOperationException.class,
          "Not testable: " + Verdicts.shortened(untestable));
    }
    file.define(contract, method.build());
    return target(untestable == null ? assumptions : List.of());
  }

  private String title() {
    StringBuilder title = new StringBuilder(contract.signature(file.types));
    Element outer = constructs() ? file.subject.getEnclosingElement() : file.subject;
    for (; outer instanceof TypeElement; outer = outer.getEnclosingElement()) {
      title.insert(0, outer.getSimpleName() + ".");
    }
    return (constructs() ? "new " : "") + title;
  }

  private void assume(List<Assumption> assumptions) {
    if (!assumptions.isEmpty()) {
      method.beginControlFlow("try");
      for (Assumption assumption : assumptions) {
        CodeBlock arguments = arguments(assumption);
        method.addCode(
            "$T.unless($N($L),$W$S);\n",
            StaleTest.class,
            assumption.method(),
            arguments,
            Verdicts.text(assumption.clause()));
      }
      String cause = scope.locals().newName("cause");
      method
          .nextControlFlow("catch ($T $L)", RuntimeException.class, cause)
          .addCode("throw $T.undefined($L);\n", StaleTest.class, cause)
          .endControlFlow();
    }
    List<SpecCase> cases = contract.cases();
    for (int i = 0; i < cases.size(); i++) {
      Code applies = preconditions.applies(cases.get(i), scope);
      Code flag =
          applies == null ? null : applies.as("$L", scope.locals().newName("case" + (i + 1)));
      if (applies != null && flag != null) {
        flags.put(cases.get(i), flag);
        method.addCode("boolean $L = $L;\n", flag.text(), applies.text());
      }
      method.addCode(Verdicts.when(flag, CodeBlock.of("$T.specCase($L);\n", Probe.class, i)));
    }
  }

  /**
   * An input whose own class cannot be named is an Object, though its supertype may have a name.
   */
  private CodeBlock arguments(Assumption assumption) {
    List<ParameterSpec> parameters = file.parameters(assumption.method());
    List<CodeBlock> arguments = new ArrayList<>();
    for (int index : assumption.inputs()) {
      Code input = scope.variable(inputs.keys().get(index));
      TypeName wanted = parameters.get(arguments.size()).type();
      boolean fits =
          file.types.canName(input.actual()) || wanted.equals(file.types.name(input.type()));
      arguments.add(fits ? input.text() : CodeBlock.of("($T) $L", wanted, input.text()));
    }
    return CodeBlock.join(arguments, ", ");
  }

  private void call() {
    Code call = scope.locals().declare(Special.CALL, "call", scope.valueOf(scope.type(Call.class)));
    PreState preState = new PreState(contract, inputs, preconditions, outcomes, obstacles, scope);
    CodeBlock.Builder before = CodeBlock.builder();
    preState.declareOlds(before);
    CodeBlock always = preState.frames(before);
    CodeBlock invariants = objects.checkInputs(scope);
    Code thrown =
        scope
            .locals()
            .declare(Special.THROWN, "thrown", scope.valueOf(scope.type(Throwable.class)));
    GeneralChecks general = contract.general() ? new GeneralChecks(contract, inputs, scope) : null;
    CodeBlock afterThrow =
        general != null
            ? general.afterThrow()
            : outcomes.afterThrow(!Invariants.ofClass(file.subject, file).isEmpty());
    boolean hasResult = result.type().getKind() != TypeKind.VOID;
    Code value =
        hasResult
            ? scope
                .locals()
                .declare(
                    constructs() ? Special.SELF : Special.RESULT,
                    constructs() ? "self" : "result",
                    result)
            : null;
    CodeBlock afterReturn =
        CodeBlock.join(
            List.of(
                general != null
                    ? general.afterReturn(value)
                    : outcomes.afterReturn(value, nullRules),
                always,
                invariants,
                value == null ? CodeBlock.of("") : objects.checkResult(value, scope),
                outcomes.history()),
            "");

    method
        .addCode(
            "$T $L = new $T($S,$W$L);\n",
            Call.class,
            call.text(),
            Call.class,
            title(),
            preState.oldState())
        .addCode(before.build())
        .addCode(outcomes.beforeCall());
    if (value != null) {
      method.addCode("$T $L;\n", file.types.name(value.type()), value.text());
    }
    method.addCode("$T.calling();\n", Probe.class).beginControlFlow("try");
    method.addCode(
        value == null
            ? CodeBlock.of("$L;\n", invocation().text())
            : CodeBlock.of("$L = $L;\n", value.text(), invocation().text()));
    method.nextControlFlow("catch ($T $L)", Throwable.class, thrown.text());
    method
        .addCode("$T.returned();\n$L.threw($L);\n", Probe.class, call.text(), thrown.text())
        .addCode(afterThrow)
        .addCode(always)
        .addCode(invariants);
    method
        .addCode(
            hasResult
                ? CodeBlock.of("return $L;\n", Conversions.zero(result.type()))
                : CodeBlock.of("return;\n"))
        .endControlFlow();
    method.addCode("$T.returned();\n", Probe.class);
    if (value != null) {
      method.addCode("$L.returned($L);\n", call.text(), value.text());
    }
    method
        .addCode(afterReturn)
        .addCode(value == null ? CodeBlock.of("") : CodeBlock.of("return $L;\n", value.text()));
  }

  private Code invocation() {
    List<Code> arguments =
        inputs.arguments().stream().map(input -> scope.variable(input.key())).toList();
    Code receiver =
        inputs.all().size() > arguments.size() ? scope.variable(inputs.keys().get(0)) : null;
    return Members.call(
        contract.method(),
        receiver,
        inputs.arguments().stream().map(Input::type).toList(),
        arguments,
        true,
        scope);
  }

  private Target target(List<Assumption> assumptions) {
    return new Target(
        file.module.binaryName(file.subject),
        file.module.binaryName(JavaTypes.owner(contract.method())),
        contract.method().getSimpleName().toString(),
        file.types.descriptor(contract.method()),
        contract.signature(file.types),
        contract.position(),
        file.name.reflectionName(),
        name,
        inputs.describe(file.types),
        List.copyOf(assumptions),
        contract.cases().stream().map(SpecCase::first).toList(),
        outcomes.premises(),
        obstacles.unchecked(),
        obstacles.untestable(),
        contract.general());
  }
}
