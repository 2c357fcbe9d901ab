package dev.korat.jml.translate;

import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Target.Assumption;
import dev.korat.jml.check.TypedClause;
import dev.korat.jml.syntax.JmlClause;
import dev.korat.jml.syntax.JmlClause.Kind;
import dev.korat.jml.syntax.SpecCase;
import dev.korat.jml.translate.Scope.Invocation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * The {@code requires} clauses of a target, each a public method of just the inputs that it uses.
 */
final class Preconditions {
  private final List<SpecCase> cases;
  private final Inputs inputs;
  private final String prefix;
  private final Scope scope;
  private final Map<JmlClause, Invocation> methods = new HashMap<>();

  /** The clauses with which every case starts. */
  private final List<JmlClause> shared;

  Preconditions(List<SpecCase> cases, Inputs inputs, String prefix, Scope scope) {
    this.cases = cases;
    this.inputs = inputs;
    this.prefix = prefix;
    this.scope = scope;
    List<JmlClause> first = cases.isEmpty() ? List.of() : cases.get(0).clauses(Kind.REQUIRES);
    this.shared =
        first.stream()
            .takeWhile(clause -> cases.stream().allMatch(c -> c.clauses().contains(clause)))
            .toList();
  }

  /** Generates the method for a clause; throws {@link Unrunnable} if there can be none. */
  Invocation method(JmlClause clause) {
    Invocation known = methods.get(clause);
    if (known != null) {
      return known;
    }
    TypedClause typed = scope.program().probe(clause);
    boolean old = clause.kind() == Kind.OLD;
    Invocation invocation =
        scope.method(
            prefix
                + (old
                    ? JavaTypes.capitalize(Objects.requireNonNull(clause.variable()).name().text())
                    : "Requires"),
            (inner, method) -> {
              Scope bound =
                  Bindings.bind(
                      clause,
                      inputs.parameters(),
                      (declaration, at) -> method(declaration).in(at),
                      inner);
              Code value =
                  Conversions.keepingExact(
                      Expressions.translate(typed.operands().get(0), bound),
                      typed.declared().get(0).asType(),
                      bound);
              method
                  .addJavadoc("$L", ContractFile.comment(clause.typed().text()))
                  .addModifiers(old ? List.of() : List.of(Modifier.PUBLIC));
              method.addCode("return $L;\n", value.text());
              return value;
            });
    methods.put(clause, invocation);
    return invocation;
  }

  /** Translates a precondition or an {@code old} declaration, and keeps it if it can be run. */
  Optional<Invocation> attempt(JmlClause clause, Consumer<String> otherwise) {
    Set<JmlClause> before = Set.copyOf(methods.keySet());
    return scope
        .file()
        .attempt(
            () -> method(clause),
            reason -> {
              methods.keySet().retainAll(before);
              otherwise.accept(reason);
            });
  }

  /** Whether a case applies, given that the shared clauses hold; null if it always does. */
  @Nullable Code applies(SpecCase specCase, Scope at) {
    List<Code> own =
        specCase.clauses(Kind.REQUIRES).stream()
            .filter(clause -> !shared.contains(clause))
            .map(clause -> method(clause).in(at))
            .toList();
    return own.isEmpty() ? null : Operators.join("&&", own, at);
  }

  /** The shared clauses one by one, then the choice between the cases. */
  List<Assumption> assumptions() {
    List<Assumption> assumptions = new ArrayList<>();
    shared.forEach(clause -> assumptions.add(assumption(method(clause), clause.typed())));
    if (cases.stream().anyMatch(specCase -> applies(specCase, scope) != null)) {
      Invocation any =
          scope.method(
              prefix + "HasCase",
              (inner, method) -> {
                // Every case is evaluated, so that one which is undefined rejects the input here.
                Code always = Operators.join("&&", List.of(), inner);
                Code test =
                    Operators.join(
                        "|",
                        cases.stream()
                            .map(c -> Objects.requireNonNullElse(applies(c, inner), always))
                            .toList(),
                        inner);
                method.addModifiers(Modifier.PUBLIC).addCode("return $L;\n", test.text());
                return test;
              });
      assumptions.add(
          assumption(
              any,
              new Clause(
                  cases.stream().map(this::text).collect(Collectors.joining(" also ")),
                  cases.get(0).first().position())));
    }
    return assumptions;
  }

  private String text(SpecCase specCase) {
    String text =
        specCase.clauses(Kind.REQUIRES).stream()
            .filter(clause -> !shared.contains(clause))
            .map(clause -> clause.typed().text())
            .collect(Collectors.joining("; "));
    return text.isEmpty() ? "requires true" : text;
  }

  private Assumption assumption(Invocation invocation, Clause clause) {
    return new Assumption(
        scope.file().name.reflectionName(),
        invocation.name(),
        invocation.keys().stream().map(inputs.keys()::indexOf).toList(),
        new Clause(
            clause.text().replaceFirst("^(?!requires|pre\\b)\\w+", "requires"), clause.position()),
        true);
  }
}
