package dev.korat.jml.translate;

import dev.korat.jml.api.Clause;
import dev.korat.jml.check.Program;
import dev.korat.jml.syntax.TypeSpec;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** Chooses the targets of a class that has no specification. */
final class GeneralTargets {
  private final ContractFile file;
  private final Program program;
  private final TypeElement subject;

  GeneralTargets(ContractFile file) {
    this.file = file;
    this.program = file.program;
    this.subject = file.subject;
  }

  /** Whether the module names the class, and neither it nor a supertype specifies anything. */
  boolean apply() {
    return file.module.namesAsUnspecified(subject)
        && file.types.lineage(subject).stream().noneMatch(this::specifies);
  }

  private boolean specifies(TypeElement type) {
    Program.Source source = program.source(type);
    if (source == null || !source.file().isAnnotated()) {
      return false;
    }
    TypeSpec spec = source.spec();
    return !spec.clauses().isEmpty()
        || !spec.models().isEmpty()
        || !Rule.declaredBy(type, program).isEmpty()
        || spec.methods().stream().anyMatch(method -> !method.cases().isEmpty() || method.isPure());
  }

  List<MethodContract> choose() {
    noteIfUntested();
    List<MethodContract> all =
        MethodContract.of(file).stream()
            .filter(this::isCallable)
            .map(MethodContract::asGeneral)
            .toList();
    List<MethodContract> open =
        all.stream().filter(contract -> program.is(contract.method(), Modifier.PUBLIC)).toList();
    boolean hasPublicFace =
        program.is(subject, Modifier.PUBLIC)
            && !open.stream().map(MethodContract::method).allMatch(this::isDefaultConstructor);
    return hasPublicFace ? open : all;
  }

  private boolean isCallable(MethodContract contract) {
    ExecutableElement method = contract.method();
    boolean isEnum = subject.getKind() == ElementKind.ENUM;
    if (JavaTypes.isConstructor(method) && isEnum) {
      return false;
    }
    // Of an enum, values and valueOf are the compiler's.
    boolean implicit = isEnum && JavaTypes.isStatic(method) && program.method(method) == null;
    return (JavaTypes.isStatic(method) || JavaTypes.isConcrete(subject))
        && file.module.owns(JavaTypes.owner(method))
        && !program.is(method, Modifier.PRIVATE)
        && !program.is(method, Modifier.NATIVE)
        && !implicit
        && !isMain(method);
  }

  private static boolean isMain(ExecutableElement method) {
    return method.getSimpleName().contentEquals("main")
        && (JavaTypes.isStatic(method) || method.getReturnType().getKind() == TypeKind.VOID);
  }

  private boolean isDefaultConstructor(ExecutableElement method) {
    return JavaTypes.isConstructor(method)
        && method.getParameters().isEmpty()
        && program.method(method) == null;
  }

  private void noteIfUntested() {
    boolean hasCode =
        ElementFilter.methodsIn(subject.getEnclosedElements()).stream()
            .anyMatch(method ->
                !JavaTypes.isStatic(method)
                    && !program.is(method, Modifier.ABSTRACT)
                    && !program.is(method, Modifier.PRIVATE));
    if (hasCode
        && !JavaTypes.isConcrete(subject)
        && file.types.concreteSubtypes(subject.asType()).stream()
            .noneMatch(type -> file.module.namesAsUnspecified(type) || specifies(type))) {
      TypeSpec spec = program.spec(subject);
      file.findings.unchecked(
          new Clause("the instance methods of " + spec.name(), spec.span().name()),
          "they are tested in its concrete subclasses, and none of those is included");
    }
  }
}
