package dev.korat.jml.check;

import dev.korat.jml.syntax.FileSpec;
import dev.korat.jml.syntax.TypeSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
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

  /** Java declarations of the methods and constructors that a type's source lacks. */
  String declarations(TypeSpec type) {
    TypeElement element = compiled.get(type.qualifiedName());
    if (element == null || !element.getKind().equals(ElementKind.CLASS)) {
      return "";
    }
    return element.getEnclosedElements().stream()
        .flatMap(
            member ->
                member instanceof ExecutableElement method ? Stream.of(method) : Stream.empty())
        .filter(
            method ->
                method.getKind() != ElementKind.STATIC_INIT
                    && !isWritten(method, type)
                    && !usesGeneratedType(method, element, type))
        .map(method -> declaration(method, type))
        .collect(Collectors.joining());
  }

  private static boolean isWritten(ExecutableElement method, TypeSpec type) {
    return type.methods().stream()
        .anyMatch(
            m ->
                m.name().equals(name(method, type))
                    && m.parameters().size() == method.getParameters().size());
  }

  /** A builder class exists in the class files alone, so the copy of the source cannot name it. */
  private boolean usesGeneratedType(ExecutableElement method, TypeElement owner, TypeSpec type) {
    return ElementFilter.typesIn(owner.getEnclosedElements()).stream()
        .map(nested -> type.qualifiedName() + "." + nested.getSimpleName())
        .anyMatch(
            nested -> !compiled.containsKey(nested) && method.asType().toString().contains(nested));
  }

  private static String name(ExecutableElement method, TypeSpec type) {
    return method.getKind() == ElementKind.CONSTRUCTOR
        ? type.name()
        : method.getSimpleName().toString();
  }

  private static String declaration(ExecutableElement method, TypeSpec type) {
    String generics =
        method.getTypeParameters().stream()
            .map(
                p ->
                    p
                        + " extends "
                        + p.getBounds().stream()
                            .map(Object::toString)
                            .collect(Collectors.joining(" & ")))
            .collect(Collectors.joining(", "));
    return "%s %s %s %s(%s) { throw null; }\n"
        .formatted(
            access(method) + (method.getModifiers().contains(Modifier.STATIC) ? " static" : ""),
            generics.isEmpty() ? "" : "<" + generics + ">",
            method.getKind() == ElementKind.CONSTRUCTOR ? "" : method.getReturnType(),
            name(method, type),
            method.getParameters().stream()
                .map(p -> p.asType().toString().replace("...", "[]") + " " + p.getSimpleName())
                .collect(Collectors.joining(", ")));
  }

  /** Lombok can make fields private that the source leaves open. */
  void correctAccess(Program program) {
    for (TypeElement type : program.classes()) {
      TypeElement built = compiled.get(type.getQualifiedName().toString());
      for (Element field : built == null ? List.<Element>of() : built.getEnclosedElements()) {
        ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
            .filter(
                own ->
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
