package dev.korat.jml.translate;

import static dev.korat.jml.translate.JavaTypes.isConstructor;
import static dev.korat.jml.translate.JavaTypes.isStatic;
import static dev.korat.jml.translate.JavaTypes.owner;

import dev.korat.jml.api.Position;
import dev.korat.jml.check.Program;
import dev.korat.jml.syntax.JmlClause;
import dev.korat.jml.syntax.SpecCase;
import dev.korat.jml.syntax.TypeSpec;
import dev.korat.jml.syntax.TypeSpec.Nullness;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * A method or constructor of a class under test, with all that is said about it.
 *
 * @param specs its own declaration and those that it overrides, supertypes first
 * @param general whether its class has no specification, so that the general contracts judge it
 */
record MethodContract(
    ExecutableElement method,
    Map<ExecutableElement, TypeSpec.Method> specs,
    Position position,
    boolean general) {

  /** The methods and constructors that can be called on a class, or that only it declares. */
  static List<MethodContract> of(ContractFile file) {
    Program program = file.program;
    TypeElement subject = file.subject;
    Set<TypeElement> lineage = file.types.lineage(subject);
    List<ExecutableElement> all =
        Stream.concat(Stream.of(subject), lineage.stream())
            .distinct()
            .flatMap(type -> type.getEnclosedElements().stream())
            .flatMap(member ->
                member instanceof ExecutableElement method && !program.isSpecOnly(method)
                    ? Stream.of(method)
                    : Stream.empty())
            .toList();
    Map<Object, List<ExecutableElement>> byName =
        all.stream().collect(Collectors.groupingBy(Element::getSimpleName));
    List<MethodContract> contracts = new ArrayList<>();
    for (ExecutableElement method : all) {
      List<ExecutableElement> namesakes = byName.getOrDefault(method.getSimpleName(), List.of());
      if (!owner(method).equals(subject)
          && (!isInherited(method, file)
              || namesakes.stream().anyMatch(other -> overrides(other, method, file)))) {
        continue;
      }
      Map<ExecutableElement, TypeSpec.Method> specs = new LinkedHashMap<>();
      for (TypeElement type : lineage) {
        namesakes.stream()
            .filter(other ->
                owner(other).equals(type)
                    && (other.equals(method) || overrides(method, other, file)))
            .forEach(other ->
                Optional.ofNullable(program.method(other))
                    .ifPresent(spec -> specs.put(other, spec)));
      }
      TypeSpec.Method own = program.method(method);
      contracts.add(
          new MethodContract(
              method,
              specs,
              own != null ? own.span().name() : program.spec(subject).span().name(),
              false));
    }
    return contracts;
  }

  /** A private method of an abstract class has no object to be tested on but a subclass's. */
  private static boolean isInherited(ExecutableElement method, ContractFile file) {
    return JavaTypes.isConcrete(file.subject)
        && method.getKind() == ElementKind.METHOD
        && !isStatic(method)
        && !method.getModifiers().contains(Modifier.ABSTRACT)
        && !(file.program.is(method, Modifier.PRIVATE) && JavaTypes.isConcrete(owner(method)));
  }

  private static boolean overrides(ExecutableElement a, ExecutableElement b, ContractFile file) {
    return !file.program.is(b, Modifier.PRIVATE)
        && file.program.elements().overrides(a, b, file.subject);
  }

  MethodContract asGeneral() {
    return new MethodContract(method, specs, position, true);
  }

  List<SpecCase> cases() {
    return specs.entrySet().stream()
        .flatMap(spec ->
            spec.getValue().cases().stream()
                .filter(c -> c.inherited() || spec.getKey().equals(method)))
        .toList();
  }

  /** Each clause of a kind once, though cases share them. */
  List<JmlClause> clauses(JmlClause.Kind kind) {
    return cases().stream()
        .flatMap(specCase -> specCase.clauses(kind).stream())
        .distinct()
        .toList();
  }

  /** In a file with no JML, a {@code @Pure} is another tool's. */
  Optional<TypeSpec.Method> pure() {
    return specs.values().stream().filter(spec -> !general && spec.isPure()).findFirst();
  }

  /** A {@code repOK} is the invariant, so it can rely on none. */
  boolean isHelper() {
    return specs.values().stream().anyMatch(spec -> spec.modifiers().contains("helper"))
        || Rule.isRepOk(method);
  }

  boolean hasReceiver() {
    return !isStatic(method) && !isConstructor(method);
  }

  /** An override may allow null where the overridden method does not, but not the other way. */
  Nullness parameter(int index, NullRules rules, Program program) {
    Stream<Nullness> stated =
        specs.entrySet().stream()
            .map(spec ->
                rules.withDefault(
                    spec.getValue().parameters().get(index).nullness(), owner(spec.getKey())));
    if (specs.isEmpty() && isConstructor(method) && owner(method).getKind() == ElementKind.RECORD) {
      stated =
          Stream.ofNullable(program.source(owner(method)))
              .map(source ->
                  rules.withDefault(source.spec().fields().get(index).nullness(), owner(method)));
    }
    return loosest(stated);
  }

  Nullness result(NullRules rules) {
    List<Nullness> stated =
        specs.entrySet().stream()
            .map(spec -> rules.withDefault(spec.getValue().nullness(), owner(spec.getKey())))
            .toList();
    return stated.contains(Nullness.NON_NULL) ? Nullness.NON_NULL : loosest(stated.stream());
  }

  /** {@code NULLABLE} sorts before {@code NULLABLE_ARRAY}, and allows null cells too. */
  private static Nullness loosest(Stream<Nullness> stated) {
    return stated
        .filter(NullRules::isNullable)
        .min(Comparator.naturalOrder())
        .orElse(Nullness.NON_NULL);
  }

  String name() {
    return (isConstructor(method) ? owner(method) : method).getSimpleName().toString();
  }

  boolean isBoundBy(JmlClause constraint, JavaTypes types) {
    return constraint.binds(name(), parameterTypes(types));
  }

  private List<String> parameterTypes(JavaTypes types) {
    return method.getParameters().stream().map(p -> types.simpleName(p.asType())).toList();
  }

  String signature(JavaTypes types) {
    return name() + "(" + String.join(", ", parameterTypes(types)) + ")";
  }
}
