package dev.korat.jml.translate;

import com.palantir.javapoet.CodeBlock;
import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Target.Assumption;
import dev.korat.jml.translate.Inputs.Input;
import dev.korat.jml.translate.Locals.Special;
import dev.korat.support.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Applies invariants to the inputs and the result of one target, on entry and on exit. */
final class ObjectRules {
  private final MethodContract contract;
  private final Inputs inputs;
  private final NullRules nullRules;
  private final Obstacles obstacles;
  private final ContractFile file;

  ObjectRules(
      MethodContract contract,
      Inputs inputs,
      NullRules nullRules,
      Obstacles obstacles,
      ContractFile file) {
    this.contract = contract;
    this.inputs = inputs;
    this.nullRules = nullRules;
    this.obstacles = obstacles;
    this.file = file;
  }

  private List<Input> objects() {
    return contract.isHelper()
        ? List.of()
        : inputs.all().stream().filter(input -> !input.type().getKind().isPrimitive()).toList();
  }

  private List<Rule> runnable(List<Rule> rules, boolean assumed) {
    return rules.stream()
        .filter(rule ->
            file.attempt(
                    () -> Invariants.predicate(rule, file),
                    reason -> {
                      if (assumed && rule.constrainsInputs(file.program)) {
                        obstacles.blocks(rule.typed(), reason);
                      } else {
                        obstacles.unchecked(rule.typed(), reason);
                      }
                    })
                .isPresent())
        .toList();
  }

  private List<Rule> statics() {
    Stream<Rule> all = Rule.declaredByAny(file.types.lineage(file.subject), file.program);
    return contract.isHelper() ? List.of() : runnable(all.filter(Rule::isStatic).toList(), true);
  }

  private List<Rule> own(TypeMirror type, boolean isSubject) {
    return isSubject ? Invariants.ofClass(file.subject, file) : Invariants.ofType(type, file);
  }

  private Holdings holdings(TypeMirror type, boolean isSubject) {
    return new Holdings(
        type, isSubject ? file.types.lineage(file.subject) : Invariants.classes(type, file), file);
  }

  private boolean isAlwaysDue(Rule rule, Input input) {
    return !NullRules.isNullable(input.nullness())
        && file.types.isA(input.type(), rule.owner().asType());
  }

  /** The static invariants, then those of the receiver and of each argument. */
  List<Assumption> ofInputs() {
    List<Assumption> assumptions = new ArrayList<>();
    statics()
        .forEach(rule ->
            assumptions.add(
                new Assumption(
                    file.name.reflectionName(),
                    Invariants.predicate(rule, file),
                    List.of(),
                    rule.typed(),
                    false)));
    for (Input input : objects()) {
      for (Rule rule : runnable(own(input.type(), input.isReceiver()), true)) {
        assumptions.add(
            assumption(
                isAlwaysDue(rule, input)
                    ? Invariants.predicate(rule, file)
                    : Invariants.guardedPredicate(rule, file),
                input,
                rule.typed()));
      }
    }
    return assumptions;
  }

  /**
   * These walk whole structures, so they prune best after everything that gives a structure its
   * shape.
   */
  List<Assumption> ofHoldings() {
    List<Assumption> assumptions = new ArrayList<>();
    for (Input input : objects()) {
      Holdings holdings = holdings(input.type(), input.isReceiver());
      List<Rule> rules = runnable(holdings.rules(), true);
      if (!rules.isEmpty()) {
        String text =
            rules.size() == 1
                ? rules.get(0).typed().text()
                : "the invariants of the objects that " + input.name() + " holds";
        assumptions.add(
            assumption(
                holdings.predicate(rules),
                input,
                new Clause(text, rules.get(0).typed().position())));
      }
    }
    return assumptions;
  }

  private Assumption assumption(String method, Input input, Clause clause) {
    return new Assumption(
        file.name.reflectionName(), method, List.of(inputs.all().indexOf(input)), clause, false);
  }

  /** The checks that are due however the call ends. */
  CodeBlock checkInputs(Scope scope) {
    CodeBlock.Builder out = CodeBlock.builder();
    objects()
        .forEach(input ->
            out.add(
                check(
                    scope.variable(input.key()),
                    input.isReceiver(),
                    rule ->
                        isAlwaysDue(rule, input)
                            ? List.of()
                            : List.of(due(rule, scope.variable(input.key()), scope)),
                    scope)));
    statics().forEach(rule -> out.add(Invariants.check(rule, null, scope)));
    return out.build();
  }

  CodeBlock checkResult(Code result, Scope scope) {
    if (contract.isHelper() || !result.isReference()) {
      return CodeBlock.of("");
    }
    if (JavaTypes.isConstructor(contract.method())) {
      return check(result, true, rule -> List.of(), scope);
    }
    // An object that existed may be a part of a structure, for which a repOK does not speak.
    Code fresh =
        Code.primary(scope.type(boolean.class), "$L.isFresh($L)", scope.call(), result.text());
    return Verdicts.when(
        fresh, check(result, false, rule -> List.of(due(rule, result, scope)), scope));
  }

  private Code due(Rule rule, Code object, Scope scope) {
    return Conversions.isInstance(object, rule.owner().asType(), scope);
  }

  private CodeBlock check(
      Code object, boolean isSubject, Function<Rule, List<Code>> conditions, Scope scope) {
    CodeBlock.Builder out = CodeBlock.builder();
    if (isSubject && !contract.general()) {
      nonNullFields(object, out, scope);
    }
    for (Rule rule : runnable(own(object.actual(), isSubject), false)) {
      List<Code> due = conditions.apply(rule);
      out.add(
          Verdicts.when(
              due.isEmpty() ? null : Operators.join("&&", due, scope),
              Invariants.check(rule, object, scope)));
    }
    Holdings holdings = holdings(object.actual(), isSubject);
    List<Rule> held = runnable(holdings.rules(), false);
    return held.isEmpty() ? out.build() : out.add(holdings.check(held, object, scope)).build();
  }

  private void nonNullFields(Code object, CodeBlock.Builder out, Scope outer) {
    List<VariableElement> fields =
        file.types.lineage(file.subject).stream()
            .filter(type -> file.program.source(type) != null)
            .flatMap(type -> ElementFilter.fieldsIn(type.getEnclosedElements()).stream())
            .filter(field -> !JavaTypes.isStatic(field) && nullRules.isNonNull(field))
            .toList();
    if (fields.isEmpty()) {
      return;
    }
    String name =
        file.method(
            "non-null fields",
            "checkNonNullFields",
            method -> {
              Scope scope = Scope.root(file, file.subject, List.of());
              scope.parameter(method, Special.CALL, "call", scope.valueOf(scope.type(Call.class)));
              Code self =
                  scope.parameter(
                      method, Special.SELF, "self", scope.valueOf(file.subject.asType()));
              for (VariableElement field : fields) {
                Clause clause =
                    new Clause(
                        field.getSimpleName() + " != null (the field is not nullable)",
                        Objects.requireNonNull(file.program.field(field)).span().name());
                Code value = Members.read(field, self, scope);
                method.addCode(
                    Verdicts.of(
                        "invariant",
                        clause,
                        Code.primary(scope.type(boolean.class), "$L != null", value.target()),
                        scope));
              }
            });
    out.add("$N($L, $L);\n", name, outer.call(), object.text());
  }
}
