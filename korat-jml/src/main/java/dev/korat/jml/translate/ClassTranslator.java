package dev.korat.jml.translate;

import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Target;
import dev.korat.jml.check.Program;
import dev.korat.jml.syntax.JmlClause;
import dev.korat.jml.syntax.JmlClause.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Chooses the targets of one class, and writes their check methods. */
final class ClassTranslator {
  private final ContractFile file;
  private final NullRules nullRules;
  private final Program program;
  private final TypeElement subject;
  private final Set<TypeElement> lineage;

  ClassTranslator(ContractFile file, NullRules nullRules) {
    this.file = file;
    this.nullRules = nullRules;
    this.program = file.program;
    this.subject = file.subject;
    this.lineage = file.types.lineage(subject);
  }

  List<Target> translate() {
    GeneralTargets general = new GeneralTargets(file);
    List<MethodContract> contracts =
        general.apply()
            ? general.choose()
            : MethodContract.of(file).stream().filter(this::isTarget).toList();
    Map<MethodContract, String> names = new LinkedHashMap<>();
    contracts.forEach(
        contract -> names.put(contract, file.reserve(contract, name(contract, contracts))));
    List<Target> targets = new ArrayList<>();
    names.forEach((contract, name) ->
        targets.add(
            new CheckMethod(contract, name, nullRules, file)
                .write(
                    contract.hasReceiver() && !JavaTypes.isConcrete(subject)
                        ? "no class in the module implements " + subject.getSimpleName()
                        : null)));
    return targets;
  }

  private boolean isTarget(MethodContract contract) {
    ExecutableElement method = contract.method();
    boolean specified = !contract.cases().isEmpty();
    if (JavaTypes.isConstructor(method)
        && (!JavaTypes.isConcrete(subject) || subject.getKind() == ElementKind.ENUM)) {
      contract
          .cases()
          .forEach(c ->
              c.clauses()
                  .forEach(clause ->
                      file.findings.unchecked(
                          clause.typed(),
                          "the constructor of an enum or an abstract class cannot be called by itself")));
      return false;
    }
    if (contract.hasReceiver() && !JavaTypes.isConcrete(subject)) {
      // Its implementations answer for it.
      return specified && file.types.concreteSubtypes(subject.asType()).isEmpty();
    }
    boolean written =
        program.method(method) != null
            || JavaTypes.isConstructor(method)
            || (program.source(JavaTypes.owner(method)) == null
                && file.module.owns(JavaTypes.owner(method)));
    boolean main = JavaTypes.isStatic(method) && method.getSimpleName().contentEquals("main");
    if (specified
        || !written
        || main
        || contract.isHelper()
        || program.is(method, Modifier.PRIVATE)) {
      return specified;
    }
    return hasInvariant() || hasHistory(contract) || isCheckablyPure(contract);
  }

  private boolean hasInvariant() {
    return lineage.stream().anyMatch(type -> !Rule.declaredBy(type, program).isEmpty());
  }

  private boolean hasHistory(MethodContract contract) {
    Stream<JmlClause> clauses =
        lineage.stream()
            .flatMap(type ->
                program
                    .clauses(
                        type,
                        JavaTypes.isConstructor(contract.method())
                            ? Kind.INITIALLY
                            : Kind.CONSTRAINT)
                    .stream());
    return clauses.anyMatch(clause ->
        contract.isBoundBy(clause, file.types)
            && (clause.isStatic() || !JavaTypes.isStatic(contract.method())));
  }

  /**
   * With nothing to say which structures are valid, a pure method would be sent round their cycles.
   */
  private boolean isCheckablyPure(MethodContract contract) {
    if (contract.pure().isEmpty()) {
      return false;
    }
    boolean cyclic =
        new Inputs(contract, nullRules, file)
            .all().stream().anyMatch(input -> mayBeCyclic(input.type(), new HashSet<>()));
    if (cyclic) {
      file.findings.unchecked(
          new Clause("pure " + contract.signature(file.types), contract.position()),
          "no precondition or invariant says which linked structures it takes");
    }
    return !cyclic;
  }

  private boolean mayBeCyclic(TypeMirror type, Set<Element> path) {
    if (type instanceof ArrayType array) {
      return mayBeCyclic(array.getComponentType(), path);
    }
    if (type.getKind() != TypeKind.DECLARED) {
      return false;
    }
    TypeElement element = file.types.element(type);
    if (!path.add(element)) {
      return file.module.owns(element);
    }
    Stream<TypeMirror> fields =
        file.types.lineage(element).stream()
            .filter(file.module::owns)
            .flatMap(owner -> ElementFilter.fieldsIn(owner.getEnclosedElements()).stream())
            .filter(field -> !JavaTypes.isStatic(field) && !program.isSpecOnly(field))
            .map(Element::asType);
    boolean cyclic =
        Stream.concat(fields, ((DeclaredType) type).getTypeArguments().stream())
            .anyMatch(part -> mayBeCyclic(part, path));
    path.remove(element);
    return cyclic;
  }

  private String name(MethodContract contract, List<MethodContract> all) {
    String plain = contract.name();
    String name =
        JavaTypes.isConstructor(contract.method())
            ? "new" + plain
            : ContractFile.isReserved(plain) ? "check" + JavaTypes.capitalize(plain) : plain;
    if (all.stream()
            .filter(
                other -> other.method().getSimpleName().equals(contract.method().getSimpleName()))
            .count()
        == 1) {
      return name;
    }
    return name
        + contract.method().getParameters().stream()
            .map(
                p -> JavaTypes.capitalize(file.types.simpleName(p.asType()).replace("[]", "Array")))
            .collect(Collectors.joining());
  }
}
