package dev.korat.jml.syntax;

import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Problem;
import dev.korat.jml.syntax.TypeSpec.Field;
import dev.korat.jml.syntax.TypeSpec.Method;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Moves the specifications of a {@code .jml} file onto the declarations of its Java file. */
final class Companion {
  private final Findings findings;

  Companion(Findings findings) {
    this.findings = findings;
  }

  /** As in JML, they take the place of whatever the Java file says about the same type. */
  FileSpec merge(FileSpec java, FileSpec specs) {
    java.imports().addAll(specs.imports());
    for (TypeSpec spec : specs.types()) {
      java.types().stream()
          .filter(type -> type.name().equals(spec.name()))
          .findFirst()
          .ifPresentOrElse(type -> merge(type, spec), () -> missing(spec.name(), spec.span()));
    }
    return new FileSpec(
        java.source(), true, java.importOffset(), java.imports(), specs.modelTypes(), java.types());
  }

  private void merge(TypeSpec type, TypeSpec spec) {
    type.clauses().forEach(this::superseded);
    type.clauses().clear();
    type.clauses().addAll(spec.clauses());
    type.models().clear();
    type.models().addAll(spec.models());
    type.modifiers().addAll(spec.modifiers());
    for (Method method : type.methods()) {
      method.cases().forEach(c -> c.clauses().forEach(this::superseded));
      method.cases().clear();
    }
    for (Field field : spec.fields()) {
      replace(
          type.fields(),
          f -> f.name().equals(field.name()),
          f -> new Field(f.name(), f.span(), field.modifiers(), field.nullness()),
          () -> missing(field.name(), field.span()));
    }
    for (Method method : spec.methods()) {
      replace(
          type.methods(),
          m -> signature(m).equals(signature(method)),
          m -> withSpec(m, method),
          () -> missing(signature(method), method.span()));
    }
  }

  private static Method withSpec(Method java, Method spec) {
    return new Method(
        java.name(),
        java.span(),
        java.isStatic(),
        spec.typeParameters(),
        spec.resultType(),
        spec.parameters(),
        spec.modifiers(),
        spec.nullness(),
        spec.cases(),
        java.inBody());
  }

  private static <T> void replace(
      List<T> members, Predicate<T> match, UnaryOperator<T> merged, Runnable otherwise) {
    IntStream.range(0, members.size())
        .filter(i -> match.test(members.get(i)))
        .findFirst()
        .ifPresentOrElse(i -> members.set(i, merged.apply(members.get(i))), otherwise);
  }

  private static String signature(Method method) {
    return method.parameters().stream()
        .map(parameter -> parameter.type().replaceAll("<.*>|[^.<]+\\.", ""))
        .collect(Collectors.joining(", ", method.name() + "(", ")"));
  }

  private void superseded(JmlClause clause) {
    findings.unchecked(
        clause.typed(), "the .jml file takes the place of the specifications in the .java file");
  }

  private void missing(String name, TypeSpec.Span span) {
    findings.error(
        new Problem(
            new Clause(name, span.name()),
            "The .java file declares no " + name + ". Make the two files agree."));
  }
}
