package dev.korat.jml.translate;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import dev.korat.jml.api.Clause;
import dev.korat.jml.syntax.JmlClause;
import dev.korat.jml.syntax.JmlClause.Kind;
import dev.korat.support.Frame;
import dev.korat.support.OldState;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** What a check method records before the call: the old state, old variables and frames. */
final class PreState {
  private final MethodContract contract;
  private final Inputs inputs;
  private final Preconditions preconditions;
  private final Outcomes outcomes;
  private final Obstacles obstacles;
  private final Scope scope;
  private final ContractFile file;

  PreState(
      MethodContract contract,
      Inputs inputs,
      Preconditions preconditions,
      Outcomes outcomes,
      Obstacles obstacles,
      Scope scope) {
    this.contract = contract;
    this.inputs = inputs;
    this.preconditions = preconditions;
    this.outcomes = outcomes;
    this.obstacles = obstacles;
    this.scope = scope;
    this.file = scope.file();
  }

  /** Written last, when every class whose static fields a clause mentions is known. */
  CodeBlock oldState() {
    Set<TypeElement> classes = new LinkedHashSet<>(file.types.lineage(file.subject));
    for (Element outer = file.subject;
        outer instanceof TypeElement type;
        outer = outer.getEnclosingElement()) {
      classes.add(type);
    }
    classes.addAll(file.statics());
    CodeBlock statics =
        classes.stream()
            .filter(type ->
                file.module.owns(type)
                    && ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                        .anyMatch(this::isStaticState))
            .map(type -> CodeBlock.of(", $L", Conversions.classOf(type.asType(), scope).text()))
            .collect(CodeBlock.joining(""));
    CodeBlock names =
        inputs.all().stream()
            .map(input -> CodeBlock.of("$S", input.name()))
            .collect(CodeBlock.joining(", "));
    return CodeBlock.of(
        "new $T(new $T[] {$L},$Wnew $T[] {$L}$L)",
        OldState.class,
        String.class,
        names,
        Object.class,
        Code.list(inputs.keys().stream().map(scope::variable).toList()),
        statics);
  }

  private boolean isStaticState(VariableElement field) {
    return JavaTypes.isStatic(field)
        && field.getKind() == ElementKind.FIELD
        && field.getConstantValue() == null
        && !file.program.isSpecOnly(field);
  }

  void declareOlds(CodeBlock.Builder out) {
    for (JmlClause clause : contract.clauses(Kind.OLD)) {
      preconditions
          .attempt(clause, reason -> obstacles.unchecked(clause.typed(), reason))
          .map(invocation -> invocation.in(scope))
          .ifPresent(value -> {
            Code variable =
                scope
                    .locals()
                    .declare(
                        clause, Objects.requireNonNull(clause.variable()).name().text(), value);
            TypeName type = file.types.name(value.type());
            CodeBlock computed =
                CodeBlock.of(
                    "$L.<$T>declare($L,$W() -> $L)",
                    scope.call(),
                    type.box(),
                    Verdicts.label(clause.typed()),
                    value.text());
            Code applies = outcomes.applies(clause);
            out.add(
                "$T $L = $L;\n",
                type,
                variable.text(),
                applies == null
                    ? computed
                    : CodeBlock.of(
                        "!($L) ? $L : $L",
                        applies.text(),
                        Conversions.zero(value.type()),
                        computed));
          });
    }
  }

  /** Names the frames before the call, and returns the checks for after it. */
  CodeBlock frames(CodeBlock.Builder before) {
    CodeBlock.Builder after = CodeBlock.builder();
    contract
        .pure()
        .ifPresent(pure ->
            after.add(
                "$L.assignable($L, new $T());\n",
                scope.call(),
                Verdicts.label(new Clause("pure", pure.span().name())),
                Frame.class));
    for (List<JmlClause> clauses :
        contract.cases().stream()
            .map(c -> c.clauses(Kind.ASSIGNABLE))
            .filter(c -> !c.isEmpty())
            .distinct()
            .toList()) {
      Clause typed =
          new Clause(
              clauses.stream().map(c -> c.typed().text()).collect(Collectors.joining("; ")),
              clauses.get(0).typed().position());
      if (clauses.stream()
          .noneMatch(
              clause -> clause.tokens().stream().anyMatch(token -> token.is("\\everything")))) {
        obstacles
            .attempt(typed, () -> Frames.of(scope, inner -> locations(clauses, inner)))
            .ifPresent(frame -> {
              String variable = scope.locals().newName("frame");
              before.add("$T $L = $L;\n", Frame.class, variable, frame.text());
              after.add(
                  Verdicts.when(
                      outcomes.applies(c -> c.clauses(Kind.ASSIGNABLE).equals(clauses)),
                      CodeBlock.of(
                          "$L.assignable($L, $L);\n",
                          scope.call(),
                          Verdicts.label(typed),
                          variable)));
            });
      }
    }
    return after.build();
  }

  /** A constructor's own object is fresh, so what lies in it needs no mention. */
  private List<Map.Entry<Tree, Scope>> locations(List<JmlClause> clauses, Scope inner) {
    return clauses.stream()
        .flatMap(clause ->
            file.program.probe(clause).operands().stream()
                .filter(location ->
                    !JavaTypes.isConstructor(contract.method())
                        || !Trees.any(location, this::isOwnState))
                .map(location -> Map.<Tree, Scope>entry(location, outcomes.bind(clause, inner))))
        .toList();
  }

  private boolean isOwnState(Tree tree) {
    VariableElement field = Trees.field(tree, file.program);
    return tree instanceof IdentifierTree
        && (field == null ? Expressions.isThis(tree) : !Models.isStatic(field, scope));
  }
}
