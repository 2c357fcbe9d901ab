package dev.korat.jml.translate;

import dev.korat.jml.api.Clause;
import dev.korat.jml.check.Program;
import dev.korat.jml.scan.Token;
import dev.korat.jml.syntax.JmlClause;
import dev.korat.jml.syntax.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * An instance or static invariant: a clause, or else a repOK method.
 *
 * @param owner the class that declares it
 */
record Rule(
    TypeElement owner,
    Clause typed,
    @Nullable JmlClause clause,
    @Nullable ExecutableElement repOk) {

  /** The invariants that a class itself declares, in order, then its {@code repOK}. */
  static List<Rule> declaredBy(TypeElement type, Program program) {
    List<Rule> rules = new ArrayList<>();
    program
        .clauses(type, JmlClause.Kind.INVARIANT)
        .forEach(clause -> rules.add(new Rule(type, clause.typed(), clause, null)));
    for (ExecutableElement method :
        program.source(type) == null
            ? List.<ExecutableElement>of()
            : ElementFilter.methodsIn(type.getEnclosedElements())) {
      TypeSpec.Method spec = program.method(method);
      if (spec != null && isRepOk(method)) {
        rules.add(
            new Rule(
                type, new Clause(method.getSimpleName() + "()", spec.span().name()), null, method));
      }
    }
    return rules;
  }

  /** The invariants of several classes, in the order of the classes. */
  static Stream<Rule> declaredByAny(Set<TypeElement> types, Program program) {
    return types.stream().flatMap(type -> declaredBy(type, program).stream());
  }

  static boolean isRepOk(ExecutableElement method) {
    return method.getSimpleName().toString().equalsIgnoreCase("repOK")
        && method.getParameters().isEmpty()
        && method.getReturnType().getKind() == TypeKind.BOOLEAN;
  }

  boolean isStatic() {
    return clause != null ? clause.isStatic() : JavaTypes.isStatic(Objects.requireNonNull(repOk));
  }

  /** Whether it may tell valid inputs from invalid ones; one about ghost state alone does not. */
  boolean constrainsInputs(Program program) {
    if (clause == null) {
      return true;
    }
    Set<String> words = clause.tokens().stream().map(Token::text).collect(Collectors.toSet());
    List<? extends Element> named =
        program.elements().getAllMembers(owner).stream()
            .filter(m -> words.contains(m.getSimpleName().toString()))
            .toList();
    boolean ghostOnly =
        !named.isEmpty()
            && named.stream()
                .map(program::model)
                .allMatch(model -> model != null && model.member().isGhost());
    return !isStatic() && !ghostOnly;
  }
}
