package dev.korat.jml.translate;

import com.palantir.javapoet.CodeBlock;
import dev.korat.jml.check.TypedClause;
import dev.korat.jml.syntax.JmlClause;
import dev.korat.jml.translate.Locals.Special;
import dev.korat.support.Call;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * The invariants that apply to a value: as plain predicates, and as checks that explain themselves.
 */
final class Invariants {
  private Invariants() {}

  /** The instance invariants of an object whose class is known, those of supertypes first. */
  static List<Rule> ofClass(TypeElement type, ContractFile file) {
    List<Rule> rules =
        Rule.declaredByAny(file.types.lineage(type), file.program)
            .filter(rule -> !rule.isStatic())
            .toList();
    return rules.stream()
        .filter(rule -> rules.stream().noneMatch(other -> overrides(other, rule, type, file)))
        .toList();
  }

  private static boolean overrides(Rule a, Rule b, TypeElement type, ContractFile file) {
    return a.repOk() != null
        && b.repOk() != null
        && file.program.elements().overrides(a.repOk(), b.repOk(), type);
  }

  /** The instance invariants that a value of a declared type may have, depending on its class. */
  static List<Rule> ofType(TypeMirror type, ContractFile file) {
    return Rule.declaredByAny(classes(type, file), file.program)
        .filter(rule -> !rule.isStatic())
        .toList();
  }

  /**
   * The classes that a value of a type may be an instance of. For a type as general as {@code
   * Object}, these are the ones that the class under test mentions.
   */
  static Set<TypeElement> classes(TypeMirror type, ContractFile file) {
    Set<TypeElement> classes = new LinkedHashSet<>();
    TypeMirror erased = file.types.erase(type);
    if (erased.getKind() == TypeKind.DECLARED) {
      TypeElement declared = file.types.element(erased);
      classes.addAll(file.types.lineage(declared));
      for (TypeElement subtype : file.types.concreteSubtypes(erased)) {
        boolean meant =
            !declared.getQualifiedName().toString().startsWith("java.")
                || (type.getKind() != TypeKind.TYPEVAR && file.mentions(subtype));
        classes.addAll(meant ? file.types.lineage(subtype) : Set.of());
      }
    }
    return classes;
  }

  /** The name of the public method that says whether an invariant holds. */
  static String predicate(Rule rule, ContractFile file) {
    String base = rule.repOk() != null ? rule.repOk().getSimpleName().toString() : "invariant";
    return file.method(
        rule,
        rule.owner().equals(file.subject)
            ? base
            : JavaTypes.decapitalize(rule.owner().getSimpleName()) + JavaTypes.capitalize(base),
        method -> {
          Scope scope = Scope.root(file, rule.owner(), List.of(Special.SELF));
          if (!rule.isStatic()) {
            scope.parameter(method, Special.SELF, "self", scope.valueOf(rule.owner().asType()));
          }
          method
              .addJavadoc("$L", ContractFile.comment(rule.typed().text()))
              .addModifiers(Modifier.PUBLIC)
              .returns(boolean.class);
          method.addCode("return $L;\n", condition(rule, scope, false).text());
        });
  }

  /** The name of a public method that takes any value, and applies an invariant where it is due. */
  static String guardedPredicate(Rule rule, ContractFile file) {
    String plain = predicate(rule, file);
    return file.method(
        List.of("guarded", rule),
        plain + "IfDue",
        method -> {
          Scope scope = Scope.root(file, rule.owner(), List.of());
          Code value =
              scope.parameter(
                  method, new Object(), "value", scope.valueOf(scope.type(Object.class)));
          Code due = Conversions.isInstance(value, rule.owner().asType(), scope);
          method.addModifiers(Modifier.PUBLIC).returns(boolean.class);
          method.addCode(
              "return $L;\n",
              Operators.join("||", List.of(due.not(), holds(rule, value, scope)), scope).text());
        });
  }

  static Code holds(Rule rule, Code object, Scope scope) {
    return Code.primary(
        scope.type(boolean.class),
        "$N($L)",
        predicate(rule, scope.file()),
        Conversions.convert(object, rule.owner().asType(), scope).text());
  }

  /** {@code \invariant_for} */
  static Code allHold(Code object, Scope scope) {
    TypeMirror bool = scope.type(boolean.class);
    List<Code> tests =
        new ArrayList<>(
            List.of(
                Code.primary(
                    bool, "($T.requireNonNull($L) != null)", Objects.class, object.text())));
    ofType(object.actual(), scope.file())
        .forEach(rule ->
            tests.add(
                Code.primary(bool, "$N($L)", guardedPredicate(rule, scope.file()), object.text())));
    return Operators.join("&&", tests, scope);
  }

  /**
   * A statement that fails the call if an invariant does not hold; the object is null for a static
   * one.
   */
  static CodeBlock check(Rule rule, @Nullable Code object, Scope outer) {
    ContractFile file = outer.file();
    String name =
        file.method(
            List.of("check", rule),
            "check" + JavaTypes.capitalize(predicate(rule, file)),
            method -> {
              Scope scope = Scope.root(file, rule.owner(), List.of(Special.SELF));
              scope.parameter(method, Special.CALL, "call", scope.valueOf(scope.type(Call.class)));
              if (object != null) {
                scope.parameter(method, Special.SELF, "self", scope.valueOf(rule.owner().asType()));
              }
              method.addCode(
                  Verdicts.of("invariant", rule.typed(), condition(rule, scope, true), scope));
            });
    return object == null
        ? CodeBlock.of("$N($L);\n", name, outer.call())
        : CodeBlock.of(
            "$N($L, $L);\n",
            name,
            outer.call(),
            Conversions.convert(object, rule.owner().asType(), outer).text());
  }

  private static Code condition(Rule rule, Scope scope, boolean showsParts) {
    if (rule.repOk() != null) {
      return Members.call(
          rule.repOk(),
          rule.isStatic() ? null : scope.variable(Special.SELF),
          List.of(),
          List.of(),
          false,
          scope);
    }
    JmlClause source = Objects.requireNonNull(rule.clause());
    TypedClause clause = scope.program().probe(source);
    if (showsParts) {
      scope.file().findings.markChecked(source);
    }
    return Expressions.condition(
        clause.operands().get(0),
        scope.forClause(clause, Map.of()).showing(showsParts ? clause.text() : null));
  }
}
