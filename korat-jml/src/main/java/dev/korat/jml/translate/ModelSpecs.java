package dev.korat.jml.translate;

import static dev.korat.jml.translate.JavaTypes.owner;

import com.palantir.javapoet.CodeBlock;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import dev.korat.jml.check.Program;
import dev.korat.jml.check.TypedClause;
import dev.korat.jml.check.Unrunnable;
import dev.korat.jml.syntax.JmlClause;
import dev.korat.jml.syntax.JmlClause.Kind;
import dev.korat.jml.syntax.SpecCase;
import dev.korat.jml.translate.Locals.Special;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javax.lang.model.element.Element;

/** The specifications of model methods, which define those without a body and check the others. */
final class ModelSpecs {
  private ModelSpecs() {}

  /** Without a body, a method is still defined by cases that say what its result equals. */
  static CodeBlock definition(Element method, Program.Model model, Scope scope) {
    Code result = scope.valueOf(method);
    CodeBlock.Builder out = CodeBlock.builder();
    for (SpecCase specCase : model.member().cases()) {
      Code value =
          specCase.clauses(Kind.ENSURES).stream()
              .flatMap(clause -> stated(clause, method, scope).stream())
              .findFirst()
              .orElseThrow(() -> undefined(method));
      out.beginControlFlow("if ($L)", applies(specCase, method, scope).text())
          .add("return $L;\n", Conversions.assign(value, result, scope).text())
          .endControlFlow();
    }
    if (out.isEmpty()) {
      throw undefined(method);
    }
    return out.add(
            "throw new $T($S);\n",
            IllegalArgumentException.class,
            "no case of " + method.getSimpleName() + " applies")
        .build();
  }

  private static Unrunnable undefined(Element method) {
    return new Unrunnable("the model method " + method.getSimpleName() + " has no body");
  }

  /** The e of {@code ensures \result == e} or {@code ensures \result <==> e}. */
  private static Optional<Code> stated(JmlClause clause, Element method, Scope scope) {
    TypedClause typed = scope.program().probe(clause);
    Tree tree = Trees.withoutParentheses(typed.operands().get(0));
    List<? extends Tree> sides =
        tree.getKind() == Tree.Kind.EQUAL_TO
            ? Trees.children(tree)
            : Trees.term(tree, scope.program()).equals("iff")
                ? ((MethodInvocationTree) tree).getArguments()
                : List.of();
    Element result = typed.parameters().isEmpty() ? null : typed.parameters().getLast();
    boolean defines =
        !sides.isEmpty()
            && sides.get(0) instanceof IdentifierTree
            && scope.program().elementOf(sides.get(0)).equals(result);
    return defines
        ? Optional.of(Expressions.translate(sides.get(1), bound(clause, method, scope)))
        : Optional.empty();
  }

  private static Code applies(SpecCase specCase, Element method, Scope scope) {
    return Operators.join(
        "&&",
        specCase.clauses(Kind.REQUIRES).stream()
            .map(clause -> condition(clause, method, scope))
            .toList(),
        scope);
  }

  private static Code condition(JmlClause clause, Element method, Scope scope) {
    return Expressions.condition(
        scope.program().probe(clause).operands().get(0), bound(clause, method, scope));
  }

  private static Scope bound(JmlClause clause, Element method, Scope scope) {
    return Bindings.bind(
        clause,
        List.copyOf(Models.parameters(method)),
        (old, inner) ->
            Expressions.translate(
                inner.program().probe(old).operands().get(0), bound(old, method, inner)),
        scope);
  }

  /** A call from a contract also holds a model method to its own postconditions. */
  static String checked(Element member, String unchecked, Scope outer) {
    ContractFile file = outer.file();
    return file.method(
        List.of(member, unchecked),
        "checked" + JavaTypes.capitalize(member.getSimpleName()),
        method -> {
          Scope scope = Models.signature(method, member, owner(member), outer);
          Code result = scope.locals().declare(Special.RESULT, "result", scope.valueOf(member));
          method.addCode(
              "$T $L = $N($L);\n",
              scope.types().name(result.type()),
              result.text(),
              unchecked,
              Code.list(scope.roots().stream().map(scope::variable).toList()));
          for (SpecCase specCase :
              Objects.requireNonNull(file.program.model(member)).member().cases()) {
            for (JmlClause clause : specCase.clauses(Kind.ENSURES)) {
              Supplier<Code> broken =
                  () ->
                      Operators.join(
                          "&&",
                          List.of(
                              applies(specCase, member, scope),
                              condition(clause, member, scope).not()),
                          scope);
              file.insideModel(() ->
                  file.attempt(broken, reason -> file.findings.unchecked(clause.typed(), reason))
                      .ifPresent(test ->
                          method
                              .beginControlFlow("if ($L)", test.text())
                              .addCode(
                                  "throw new $T($S);\n",
                                  IllegalStateException.class,
                                  "the model method "
                                      + member.getSimpleName()
                                      + " broke "
                                      + clause.typed().text())
                              .endControlFlow()));
            }
          }
          method.addCode("return $L;\n", result.text());
        });
  }
}
