package dev.korat.jml.translate;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.korat.jml.translate.Locals.Special;
import dev.korat.support.Call;
import dev.korat.support.Held;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;

/**
 * The invariants of the objects that a value holds, in fields, arrays and collections, at any
 * depth.
 */
final class Holdings {
  private final ContractFile file;
  private final Set<TypeElement> classes = new LinkedHashSet<>();
  private final Set<TypeElement> held = new LinkedHashSet<>();
  private final Set<String> visited = new HashSet<>();
  private final List<Rule> rules;

  /** Takes the root's declared type, and the classes that the root itself may be an instance of. */
  Holdings(TypeMirror root, Set<TypeElement> rootClasses, ContractFile file) {
    this.file = file;
    rootClasses.forEach(this::open);
    parts(root).forEach(this::visit);
    // A repOK speaks for a whole structure, so it is not applied again to the parts of its own
    // class.
    rules =
        Rule.declaredByAny(held, file.program)
            .filter(rule ->
                !rule.isStatic()
                    && !(rule.repOk() != null && file.types.isA(root, rule.owner().asType())))
            .toList();
  }

  List<Rule> rules() {
    return rules;
  }

  private void open(TypeElement type) {
    if (file.module.owns(type) && classes.add(type)) {
      fields(type).forEach(field -> visit(field.asType()));
      if (type.getSuperclass().getKind() == TypeKind.DECLARED) {
        parts(type.getSuperclass()).forEach(this::visit);
      }
      if (JavaTypes.isInner(type)) {
        visit(JavaTypes.owner(type).asType());
      }
    }
  }

  private void visit(TypeMirror type) {
    if (type.getKind() != TypeKind.ERROR && visited.add(type.toString())) {
      Set<TypeElement> possible =
          type.getKind() == TypeKind.WILDCARD ? Set.of() : Invariants.classes(type, file);
      held.addAll(possible);
      possible.forEach(this::open);
      parts(type).forEach(this::visit);
    }
  }

  private static List<? extends TypeMirror> parts(TypeMirror type) {
    return switch (type.getKind()) {
      case ARRAY -> List.of(((ArrayType) type).getComponentType());
      case DECLARED -> ((DeclaredType) type).getTypeArguments();
      case WILDCARD -> Stream.ofNullable(((WildcardType) type).getExtendsBound()).toList();
      default -> List.of();
    };
  }

  private List<VariableElement> fields(TypeElement type) {
    return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
        .filter(field ->
            !JavaTypes.isStatic(field)
                && !file.program.isSpecOnly(field)
                && mayHold(field.asType()))
        .toList();
  }

  private boolean mayHold(TypeMirror type) {
    if (type.getKind() == TypeKind.ARRAY) {
      return mayHold(((ArrayType) type).getComponentType());
    }
    return type.getKind() != TypeKind.ERROR
        && file.types.unboxed(type) == null
        && !file.types.isA(type, String.class);
  }

  /** The name of a public method that says whether some of the invariants hold below a value. */
  String predicate(List<Rule> runnable) {
    return file.method(
        List.of("held", classes, runnable),
        "heldInvariants",
        method -> {
          Scope scope = Scope.root(file, file.subject, List.of());
          method
              .addJavadoc("The invariants of the objects that a value holds.\n")
              .addModifiers(Modifier.PUBLIC)
              .returns(boolean.class);
          walk(
              method,
              runnable,
              scope,
              (rule, object) ->
                  Verdicts.when(
                      Invariants.holds(rule, object, scope).not(),
                      CodeBlock.of("return false;\n")));
          method.addCode("return true;\n");
        });
  }

  /** A statement that fails the call if one of some invariants does not hold below a value. */
  CodeBlock check(List<Rule> runnable, Code root, Scope outer) {
    String name =
        file.method(
            List.of("checkHeld", classes, runnable),
            "checkHeldInvariants",
            method -> {
              Scope scope = Scope.root(file, file.subject, List.of());
              scope.parameter(method, Special.CALL, "call", scope.valueOf(scope.type(Call.class)));
              walk(
                  method, runnable, scope, (rule, object) -> Invariants.check(rule, object, scope));
            });
    return CodeBlock.of("$N($L, $L);\n", name, outer.call(), root.text());
  }

  private void walk(
      MethodSpec.Builder method,
      List<Rule> runnable,
      Scope scope,
      BiFunction<Rule, Code, CodeBlock> apply) {
    Code any = scope.valueOf(scope.type(Object.class));
    Code object = any.as("object");
    method.addParameter(Object.class, "root");
    method
        .beginControlFlow("for ($1T held = new $1T(root); held.advance(); )", Held.class)
        .addCode("$T object = held.current();\n", Object.class);
    for (TypeElement type : classes) {
      CodeBlock.Builder steps = CodeBlock.builder();
      for (Rule rule : runnable.stream().filter(rule -> rule.owner().equals(type)).toList()) {
        CodeBlock outermost =
            rule.repOk() == null
                ? CodeBlock.of("")
                : CodeBlock.of(
                    " && held.isOutermost($L)", Conversions.classOf(type.asType(), scope).text());
        steps.add(Verdicts.when(any.as("!held.isRoot()$L", outermost), apply.apply(rule, object)));
      }
      Stream.concat(
              fields(type).stream().map(field -> Members.read(field, object, scope)),
              Members.outer(object, type, scope).stream())
          .forEach(value -> steps.add("held.add($L);\n", value.text()));
      method.addCode(
          steps.isEmpty()
              ? steps.build()
              : Verdicts.when(Conversions.isInstance(object, type.asType(), scope), steps.build()));
    }
    method.endControlFlow();
  }
}
