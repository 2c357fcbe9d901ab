package dev.korat.jml.translate;

import static dev.korat.jml.translate.JavaTypes.owner;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.sun.source.tree.AssignmentTree;
import dev.korat.jml.check.Program;
import dev.korat.jml.check.TypedClause;
import dev.korat.jml.check.Unrunnable;
import dev.korat.jml.syntax.JmlClause;
import dev.korat.jml.syntax.JmlClause.Kind;
import dev.korat.jml.translate.Locals.Special;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Model fields and model methods, as static methods that dispatch on the object's class. */
final class Models {
  /** What gives a model member its value in one class: a represents clause, or a model method. */
  private record Definition(TypeElement owner, Element member, @Nullable JmlClause represents) {}

  private Models() {}

  /** An interface's probe declares even an instance model field as static, so javac cannot tell. */
  static boolean isStatic(Element member, Scope scope) {
    Program.Model model = scope.program().model(member);
    return model == null
        ? JavaTypes.isStatic(member)
        : model.member().modifiers().contains("static");
  }

  static Code use(
      Element member, @Nullable Code receiver, boolean onThis, List<Code> arguments, Scope scope) {
    Program.Model model = Objects.requireNonNull(scope.program().model(member));
    if (model.member().isGhost()) {
      throw new Unrunnable("it uses the ghost field " + member.getSimpleName());
    }
    List<Definition> definitions = definitions(member, receiver, onThis, scope);
    List<Code> values = new ArrayList<>();
    if (receiver != null) {
      values.add(Conversions.convert(receiver, owner(member).asType(), scope));
    }
    for (int i = 0; i < arguments.size(); i++) {
      values.add(
          Conversions.assign(arguments.get(i), scope.valueOf(parameters(member).get(i)), scope));
    }
    boolean checks = !scope.file().isInsideModel() && !model.member().cases().isEmpty();
    String name =
        definitions.size() == 1 && definitions.get(0).owner().equals(owner(member))
            ? method(definitions.get(0), scope)
            : dispatcher(member, definitions, scope);
    return scope
        .valueOf(member)
        .as(
            "$N($L)",
            checks && model.body() != null ? ModelSpecs.checked(member, name, scope) : name,
            Code.list(values));
  }

  /** The definitions that the object may need, subclasses first. */
  private static List<Definition> definitions(
      Element member, @Nullable Code receiver, boolean onThis, Scope scope) {
    JavaTypes types = scope.types();
    List<TypeElement> classes =
        receiver == null ? List.of() : types.concreteSubtypes(receiver.actual());
    TypeElement subject = scope.file().subject;
    Set<Definition> definitions = new LinkedHashSet<>();
    for (TypeElement type : classes.isEmpty() ? List.of(owner(member)) : classes) {
      Supplier<Definition> translated =
          () -> {
            Definition definition = find(member, type, scope);
            method(definition, scope);
            return definition;
          };
      // A class that says nothing about the member matters only if the object can be one.
      boolean needed = !onThis || !classes.contains(subject) || type.equals(subject);
      (needed ? Optional.of(translated.get()) : scope.file().attempt(translated, reason -> {}))
          .ifPresent(definitions::add);
    }
    return definitions.stream()
        .sorted(Comparator.comparingInt(d -> -types.lineage(d.owner()).size()))
        .toList();
  }

  private static Definition find(Element member, TypeElement type, Scope scope) {
    Program program = scope.program();
    Definition nearest = null;
    for (TypeElement owner : scope.types().lineage(type)) {
      for (JmlClause clause : program.clauses(owner, Kind.REPRESENTS)) {
        if (program.hasProbe(clause)
            ? member.equals(Trees.field(program.probe(clause).operands().get(0), program))
            : clause.tokens().stream()
                .limit(4)
                .anyMatch(t -> member.getSimpleName().contentEquals(t.text()))) {
          nearest = new Definition(owner, member, clause);
        }
      }
      for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
        Program.Model model = program.model(method);
        boolean matches =
            method.equals(member)
                || (member instanceof ExecutableElement base
                    && program.elements().overrides(method, base, type));
        if (model != null && matches && (nearest == null || model.member().body() != null)) {
          nearest = new Definition(owner, method, null);
        }
      }
    }
    if (nearest == null) {
      throw new Unrunnable(
          type.getSimpleName()
              + " has no represents clause for the model field "
              + member.getSimpleName());
    }
    return nearest;
  }

  static List<? extends VariableElement> parameters(Element member) {
    return member instanceof ExecutableElement method ? method.getParameters() : List.of();
  }

  /** Declares a generated method's parameters after a member's. */
  static Scope signature(
      MethodSpec.Builder method, Element member, TypeElement owner, Scope outer) {
    List<Object> roots =
        new ArrayList<>(isStatic(member, outer) ? List.of() : List.of(Special.SELF));
    roots.addAll(parameters(member));
    Scope scope = Scope.root(outer.file(), owner, roots);
    for (Object key : roots) {
      if (key instanceof Element parameter) {
        scope.parameter(method, key, parameter.getSimpleName(), scope.valueOf(parameter));
      } else {
        scope.parameter(method, key, "self", scope.valueOf(owner.asType()));
      }
    }
    method.returns(scope.types().name(scope.valueOf(member).type()));
    return scope;
  }

  private static String method(Definition definition, Scope outer) {
    Element member = definition.member();
    return outer
        .file()
        .method(
            definition,
            member.getSimpleName() + "In" + definition.owner().getSimpleName(),
            method -> {
              Scope scope = signature(method, member, definition.owner(), outer);
              JmlClause represents = definition.represents();
              outer
                  .file()
                  .insideModel(() ->
                      method.addCode(
                          represents != null
                              ? value(member, represents, scope)
                              : body(member, scope)));
            });
  }

  private static CodeBlock value(Element field, JmlClause represents, Scope scope) {
    TypedClause clause = scope.program().probe(represents);
    Code value =
        Expressions.translate(
            ((AssignmentTree) clause.operands().get(1)).getExpression(),
            scope.forClause(clause, Map.of()));
    return CodeBlock.of(
        "return $L;\n", Conversions.assign(value, scope.valueOf(field), scope).text());
  }

  private static CodeBlock body(Element method, Scope scope) {
    Program.Model model = Objects.requireNonNull(scope.program().model(method));
    Code result = scope.valueOf(method);
    if (model.body() != null) {
      return Statements.body(
          model.body(),
          value -> Conversions.assign(value, result, scope),
          result.type().getKind() != TypeKind.VOID,
          scope.withJavaMath(true));
    }
    if (model.obstacle() != null) {
      throw new Unrunnable(
          "the model method " + method.getSimpleName() + " cannot be run: " + model.obstacle());
    }
    return ModelSpecs.definition(method, model, scope);
  }

  private static String dispatcher(Element member, List<Definition> definitions, Scope outer) {
    return outer
        .file()
        .method(
            List.of(member, definitions),
            member.getSimpleName() + "Model",
            method -> {
              Scope scope = signature(method, member, owner(member), outer);
              Code self = scope.variable(Special.SELF);
              for (Definition definition : definitions) {
                List<Code> arguments =
                    new ArrayList<>(
                        List.of(Conversions.convert(self, definition.owner().asType(), scope)));
                for (int i = 0; i < parameters(member).size(); i++) {
                  arguments.add(
                      Conversions.assign(
                          scope.variable(parameters(member).get(i)),
                          scope.valueOf(parameters(definition.member()).get(i)),
                          scope));
                }
                method.beginControlFlow(
                    "if ($L)",
                    Conversions.isInstance(self, definition.owner().asType(), scope).text());
                method
                    .addCode("return $N($L);\n", method(definition, scope), Code.list(arguments))
                    .endControlFlow();
              }
              method.addCode(
                  "throw new $T($S);\n",
                  IllegalStateException.class,
                  member.getSimpleName() + " is not defined for this object");
            });
  }
}
