package dev.korat.jml.translate;

import com.palantir.javapoet.CodeBlock;
import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Target;
import dev.korat.jml.check.TypedClause;
import dev.korat.jml.check.Unrunnable;
import dev.korat.jml.syntax.JmlClause;
import dev.korat.jml.syntax.JmlClause.Kind;
import dev.korat.jml.syntax.SpecCase;
import dev.korat.jml.syntax.SpecCase.Behavior;
import dev.korat.jml.syntax.TypeSpec;
import dev.korat.jml.translate.Locals.Special;
import dev.korat.support.Held;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** What the spec cases of one target demand of a call that has returned, or thrown. */
final class Outcomes {
  private final MethodContract contract;
  private final Inputs inputs;
  private final Obstacles obstacles;
  private final Map<SpecCase, Code> flags;
  private final Scope scope;
  private final Premises premises;
  private final CodeBlock.Builder beforeCall = CodeBlock.builder();

  /** Takes the variable that says whether a case applies, for each that does not always apply. */
  Outcomes(
      MethodContract contract,
      Inputs inputs,
      Obstacles obstacles,
      Map<SpecCase, Code> flags,
      Scope scope) {
    this.contract = contract;
    this.inputs = inputs;
    this.obstacles = obstacles;
    this.flags = flags;
    this.scope = scope;
    this.premises = new Premises(contract.cases().size());
  }

  List<Target.Premise> premises() {
    return premises.all();
  }

  /** Whether any of the cases that pass a test applies; null if one always does. */
  @Nullable Code applies(Predicate<SpecCase> test) {
    List<SpecCase> cases = contract.cases().stream().filter(test).toList();
    boolean always = cases.size() == contract.cases().size() || !flags.keySet().containsAll(cases);
    return always ? null : Operators.join("||", cases.stream().map(flags::get).toList(), scope);
  }

  @Nullable Code applies(JmlClause clause) {
    return applies(specCase -> specCase.clauses().contains(clause));
  }

  Scope bind(JmlClause clause, Scope at) {
    return Bindings.bind(clause, inputs.parameters(), this::declared, at);
  }

  private Code declared(JmlClause declaration, Scope at) {
    Code value = at.locals().find(declaration);
    String name = Objects.requireNonNull(declaration.variable()).name().text();
    if (value == null) {
      throw new Unrunnable("it uses " + name + ", whose value cannot be computed");
    }
    boolean plain =
        at.parts() == null
            || value.type().getKind() == TypeKind.BYTE
            || value.type().getKind() == TypeKind.SHORT;
    return plain ? value : value.as("$L.saw($S, $L)", at.call(), name, value.text());
  }

  private CodeBlock verdict(String kind, JmlClause clause, Function<JmlClause, Scope> binding) {
    EarlyValues early =
        new EarlyValues(scope, inputs.keys(), kind.equals("constraint") ? null : applies(clause));
    scope.locals().collectIn(early);
    int known = premises.all().size();
    scope.file().premises = premises;
    Optional<CodeBlock> verdict =
        obstacles.attempt(
            clause.typed(),
            () -> {
              TypedClause typed = scope.program().probe(clause);
              Scope bound = binding.apply(clause).in(Scope.State.AFTER).showing(typed.text());
              premises.find(clause.typed(), typed);
              return typed.operands().isEmpty()
                  ? CodeBlock.of("")
                  : Verdicts.of(
                      kind,
                      clause.typed(),
                      Expressions.condition(typed.operands().get(0), bound),
                      scope);
            });
    scope.locals().collectIn(null);
    scope.file().premises = null;
    if (verdict.isEmpty()) {
      premises.keepOnly(known);
    }
    verdict.ifPresent(written -> beforeCall.add(early.declarations()));
    return verdict.orElse(CodeBlock.of(""));
  }

  /** What the verdicts that were written so far need before the call. */
  CodeBlock beforeCall() {
    return beforeCall.build();
  }

  CodeBlock afterReturn(@Nullable Code result, NullRules nullRules) {
    CodeBlock.Builder out = CodeBlock.builder();
    forbid(Behavior.EXCEPTIONAL, out);
    if (result != null
        && result.isReference()
        && !contract.cases().isEmpty()
        && !JavaTypes.isConstructor(contract.method())) {
      nonNull(result, contract.result(nullRules), out);
    }
    Map<Optional<Code>, CodeBlock.Builder> byCondition = new LinkedHashMap<>();
    for (JmlClause clause : contract.clauses(Kind.ENSURES)) {
      byCondition
          .computeIfAbsent(Optional.ofNullable(applies(clause)), condition -> CodeBlock.builder())
          .add(verdict("ensures", clause, c -> bind(c, scope)));
    }
    byCondition.forEach(
        (condition, checks) -> out.add(Verdicts.when(condition.orElse(null), checks.build())));
    return out.build();
  }

  /** The constraints on a method, or what must hold initially for a constructor. */
  CodeBlock history() {
    CodeBlock.Builder out = CodeBlock.builder();
    boolean constructs = JavaTypes.isConstructor(contract.method());
    for (TypeElement type :
        contract.isHelper() ? Set.<TypeElement>of() : scope.types().lineage(scope.file().subject)) {
      Stream.concat(
              scope.program().clauses(type, Kind.INITIALLY).stream().filter(c -> constructs),
              scope.program().clauses(type, Kind.CONSTRAINT).stream()
                  .filter(c -> c.isStatic() || contract.hasReceiver()))
          .filter(clause -> contract.isBoundBy(clause, scope.types()))
          .forEach(clause ->
              out.add(
                  verdict(
                      "constraint",
                      clause,
                      c -> Bindings.bind(c, List.of(), this::declared, scope))));
    }
    return out.build();
  }

  private void nonNull(Code result, TypeSpec.Nullness nullness, CodeBlock.Builder out) {
    TypeMirror bool = scope.type(boolean.class);
    if (scope.types().isA(result.actual(), Void.class)) {
      return;
    }
    if (!NullRules.isNullable(nullness)) {
      out.add(
          Verdicts.of(
              "ensures",
              new Clause("\\result != null (the result is not nullable)", contract.position()),
              Code.primary(bool, "$L != null", result.text()),
              scope));
    }
    if (nullness != TypeSpec.Nullness.NULLABLE
        && scope.types().isA(result.actual(), Object[].class)) {
      Code cells =
          Code.primary(bool, "$1L == null || $2T.hasNoNull($1L)", result.text(), Held.class);
      out.add(
          Verdicts.of(
              "ensures",
              new Clause(
                  "\\nonnullelements(\\result) (the result is not nullable)", contract.position()),
              cells,
              scope));
    }
  }

  private void forbid(Behavior behavior, CodeBlock.Builder out) {
    contract.cases().stream()
        .filter(specCase -> specCase.behavior() == behavior)
        .map(SpecCase::heading)
        .filter(Objects::nonNull)
        .distinct()
        .forEach(heading ->
            out.add(
                Verdicts.when(
                    applies(c -> heading.equals(c.heading())),
                    outcome(heading, Operators.join("||", List.of(), scope)))));
  }

  private CodeBlock outcome(Clause clause, Code allowed) {
    return CodeBlock.of(
        "$L.outcome($L,$W$L);\n", scope.call(), Verdicts.label(clause), allowed.text());
  }

  /** Takes whether a method without a contract answers for a null pointer. */
  CodeBlock afterThrow(boolean guardsNull) {
    CodeBlock.Builder out = CodeBlock.builder();
    forbid(Behavior.NORMAL, out);
    List<Code> allowed = new ArrayList<>();
    Stream.concat(Stream.of(contract.method()), contract.specs().keySet().stream())
        .distinct()
        .flatMap(m -> m.getThrownTypes().stream())
        .forEach(type -> allowed.add(thrown(type)));
    for (JmlClause clause : contract.clauses(Kind.SIGNALS_ONLY)) {
      Code listed =
          obstacles
              .attempt(
                  clause.typed(),
                  () ->
                      Operators.join(
                          "||",
                          scope.program().probe(clause).operands().stream()
                              .map(t -> thrown(scope.program().typeOf(t)))
                              .toList(),
                          scope))
              .orElse(thrown(scope.type(Exception.class)));
      out.add(Verdicts.when(applies(clause), outcome(clause.typed(), listed)));
      allowed.add(both(applies(clause), listed));
    }
    contract.clauses(Kind.SIGNALS).forEach(clause -> allowed.add(signalled(clause)));
    if (contract.cases().stream().anyMatch(c -> c.behavior() == Behavior.EXCEPTIONAL)) {
      allowed.add(
          both(
              applies(c -> c.behavior() == Behavior.EXCEPTIONAL),
              thrown(scope.type(Exception.class))));
    }
    if (contract.cases().isEmpty()) {
      allowed.add(both(guardsNull ? excusesNull() : null, thrown(scope.type(Exception.class))));
    }
    out.add(
        outcome(
            new Clause("", contract.position()),
            Operators.join("||", allowed.stream().distinct().toList(), scope)));
    contract
        .clauses(Kind.SIGNALS)
        .forEach(clause ->
            out.add(
                Verdicts.when(
                    signalled(clause),
                    premises.caught(
                        clause.typed(), verdict("signals", clause, c -> bind(c, scope))))));
    return out.build();
  }

  private Code excusesNull() {
    List<Code> excuses =
        new ArrayList<>(List.of(thrown(scope.type(NullPointerException.class)).not()));
    for (Inputs.Input input : inputs.all()) {
      if (!input.type().getKind().isPrimitive() && NullRules.isNullable(input.nullness())) {
        excuses.add(
            Code.primary(
                scope.type(boolean.class),
                "!$T.hasNoNull($L)",
                Held.class,
                scope.variable(input.key()).text()));
      }
    }
    return Operators.join("||", excuses, scope);
  }

  private Code signalled(JmlClause clause) {
    List<? extends Element> declared =
        scope.program().hasProbe(clause) ? scope.program().probe(clause).parameters() : List.of();
    return both(
        applies(clause),
        thrown(declared.isEmpty() ? scope.type(Exception.class) : declared.getLast().asType()));
  }

  private Code thrown(TypeMirror type) {
    return Conversions.isInstance(scope.variable(Special.THROWN), type, scope);
  }

  private Code both(@Nullable Code first, Code second) {
    return first == null ? second : Operators.join("&&", List.of(first, second), scope);
  }
}
