package dev.korat.jml.check;

import dev.korat.jml.syntax.FileSpec;
import dev.korat.jml.syntax.TypeSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * What Lombok added to a class or changed in it, read from the class file. Without this, a clause
 * could not call a generated getter, and a contract might call a constructor that does not exist.
 */
final class GeneratedMembers {
  private final Map<String, TypeElement> compiled = new HashMap<>();

  GeneratedMembers(List<FileSpec> files, Javac javac) {
    List<TypeSpec> types =
        files.stream()
            .filter(
                file -> file.source().declarations().stream().anyMatch(token -> token.is("lombok")))
            .flatMap(file -> file.types().stream())
            .toList();
    if (!types.isEmpty()) {
      Elements elements = javac.task(List.of(), diagnostic -> {}).getElements();
      types.forEach(
          type -> compiled.computeIfAbsent(type.qualifiedName(), elements::getTypeElement));
    }
  }

  /** Java declarations of the methods, constructors and builders that a type's source lacks. */
  String declarations(TypeSpec type) {
    TypeElement element = compiled.get(type.qualifiedName());
    if (element == null || element.getKind().isInterface()) {
      return "";
    }
    List<TypeElement> generatedTypes =
        ElementFilter.typesIn(element.getEnclosedElements()).stream()
            .filter(nested -> !compiled.containsKey(nested.getQualifiedName().toString()))
            .toList();
    Stream<String> methods =
        executables(element)
            .filter(method -> !isWritten(method, type) && !isImplicit(method, element))
            .map(method ->
                declaration(
                    takesBuilder(method, generatedTypes) ? "private" : modifiers(method), method));
    return Stream.concat(methods, generatedTypes.stream().map(GeneratedMembers::declaration))
        .collect(Collectors.joining());
  }

  private static Stream<ExecutableElement> executables(TypeElement type) {
    return Stream.concat(
        ElementFilter.constructorsIn(type.getEnclosedElements()).stream(),
        ElementFilter.methodsIn(type.getEnclosedElements()).stream());
  }

  private static boolean isWritten(ExecutableElement method, TypeSpec type) {
    return type.methods().stream()
        .anyMatch(m ->
            m.name().equals(name(method))
                && m.parameters().size() == method.getParameters().size());
  }

  /** Whether javac gives it to an enum or a record by itself. */
  private static boolean isImplicit(ExecutableElement method, TypeElement owner) {
    return switch (owner.getKind()) {
      case ENUM -> isConstructor(method) || name(method).matches("values|valueOf");
      case RECORD ->
          isConstructor(method)
              || name(method).matches("equals|hashCode|toString")
              || ElementFilter.fieldsIn(owner.getEnclosedElements()).stream()
                  .anyMatch(field -> field.getSimpleName().contentEquals(name(method)));
      default -> false;
    };
  }

  /** Such a constructor is the builder's own affair, and must be no target. */
  private static boolean takesBuilder(ExecutableElement method, List<TypeElement> builders) {
    return isConstructor(method)
        && builders.stream()
            .anyMatch(type -> method.asType().toString().contains(type.getQualifiedName()));
  }

  private static boolean isConstructor(ExecutableElement method) {
    return method.getKind() == ElementKind.CONSTRUCTOR;
  }

  private static String name(ExecutableElement method) {
    return (isConstructor(method) ? Objects.requireNonNull(method.getEnclosingElement()) : method)
        .getSimpleName()
        .toString();
  }

  private static String declaration(TypeElement type) {
    if (type.getKind() != ElementKind.CLASS) {
      return "";
    }
    return "%s %s class %s%s extends %s {\n%s}\n"
        .formatted(
            modifiers(type),
            type.getModifiers().contains(Modifier.ABSTRACT) ? "abstract" : "",
            type.getSimpleName(),
            generics(type),
            type.getSuperclass(),
            executables(type)
                .map(method -> declaration(modifiers(method), method))
                .collect(Collectors.joining()));
  }

  private static String declaration(String modifiers, ExecutableElement method) {
    return "%s %s %s %s(%s) { throw null; }\n"
        .formatted(
            modifiers,
            generics(method),
            isConstructor(method) ? "" : method.getReturnType(),
            name(method),
            method.getParameters().stream()
                .map(p -> p.asType().toString().replace("...", "[]") + " " + p.getSimpleName())
                .collect(Collectors.joining(", ")));
  }

  private static String generics(Parameterizable element) {
    String parameters =
        element.getTypeParameters().stream()
            .map(p ->
                p
                    + " extends "
                    + p.getBounds().stream()
                        .map(Object::toString)
                        .collect(Collectors.joining(" & ")))
            .collect(Collectors.joining(", "));
    return parameters.isEmpty() ? "" : "<" + parameters + ">";
  }

  private static String modifiers(Element member) {
    return access(member) + (member.getModifiers().contains(Modifier.STATIC) ? " static" : "");
  }

  /** Lombok can make fields private that the source leaves open. */
  void correctAccess(Program program) {
    for (TypeElement type : program.classes()) {
      TypeElement built = compiled.get(type.getQualifiedName().toString());
      for (Element field : built == null ? List.<Element>of() : built.getEnclosedElements()) {
        ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
            .filter(own ->
                field.getKind().isField()
                    && own.getSimpleName().toString().contentEquals(field.getSimpleName()))
            .forEach(own -> program.opened.put(own, access(field)));
      }
    }
  }

  private static String access(Element member) {
    return Stream.of(Modifier.PUBLIC, Modifier.PROTECTED, Modifier.PRIVATE)
        .filter(member.getModifiers()::contains)
        .map(Modifier::toString)
        .findFirst()
        .orElse("");
  }
}
