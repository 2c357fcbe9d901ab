package dev.korat.jml.syntax;

import static dev.korat.jml.syntax.JavaOutline.last;
import static dev.korat.jml.syntax.JavaOutline.start;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.CompactConstructorDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.RecordDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.nodeTypes.NodeWithModifiers;
import com.github.javaparser.ast.nodeTypes.NodeWithTypeParameters;
import com.github.javaparser.ast.type.TypeParameter;
import dev.korat.jml.api.Position;
import dev.korat.jml.api.Problem;
import dev.korat.jml.api.Unchecked;
import dev.korat.jml.scan.Keywords;
import dev.korat.jml.scan.ScannedFile;
import dev.korat.jml.scan.ScannedFile.Comment;
import dev.korat.jml.scan.SourceFinder.Found;
import dev.korat.jml.scan.Token;
import dev.korat.jml.syntax.AnnotationParser.Annotations;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks the declarations of a file in order, and gives each the JML that lies before and in it. */
public final class FileParser {
  private static final Set<String> DEFAULTS =
      Keywords.words(
          "nullable_by_default non_null_by_default spec_java_math spec_bigint_math spec_safe_math");

  private final ScannedFile source;
  private final Findings findings;
  private final Modifiers modifiers;
  private final Deque<Comment> comments;
  private final List<TypeSpec> types = new ArrayList<>();
  private final List<String> imports = new ArrayList<>();
  private final List<String> modelTypes = new ArrayList<>();
  private List<Token> lastFields = List.of();

  private FileParser(ScannedFile source, Findings findings) {
    this.source = source;
    this.findings = findings;
    this.modifiers = new Modifiers(source);
    this.comments =
        source.comments().stream()
            .filter(c -> !c.inBody())
            .collect(Collectors.toCollection(ArrayDeque::new));
  }

  /** A file's specifications, or nothing if its declarations cannot be read. */
  public static Optional<FileSpec> parse(Found found, Findings findings) {
    Consumer<Problem> reporter = found.isAnnotated() ? findings::error : findings::warn;
    Optional<FileSpec> java =
        JavaOutline.parse(found.java(), reporter)
            .filter(unit -> declaresClasses(unit, found.java(), findings))
            .map(unit -> new FileParser(found.java(), findings).file(unit));
    ScannedFile companion = found.companion();
    if (companion == null || java.isEmpty()) {
      return java;
    }
    return JavaOutline.parse(companion, reporter)
        .map(unit -> {
          FileSpec specs = new FileParser(companion, findings).file(unit);
          unit.getImports()
              .forEach(
                  i -> specs.imports().add(companion.skeleton().substring(start(i), last(i) + 1)));
          return new Companion(findings).merge(java.get(), specs);
        });
  }

  /** A compact source file has members but no class that a test could name. */
  private static boolean declaresClasses(
      CompilationUnit unit, ScannedFile source, Findings findings) {
    if (unit.getTypes().stream().allMatch(type -> type.getName().getRange().isPresent())) {
      return true;
    }
    source.comments().stream()
        .filter(Comment::startsJml)
        .forEach(c -> findings.unchecked(c.clause(), "a compact source file has no class to test"));
    return false;
  }

  private FileSpec file(CompilationUnit unit) {
    for (TypeDeclaration<?> type : unit.getTypes()) {
      type(type, null);
    }
    rejectCases(annotations(Integer.MAX_VALUE, null));
    inBodies(0, Integer.MAX_VALUE);
    int importOffset = unit.getPackageDeclaration().map(p -> last(p) + 1).orElse(0);
    return new FileSpec(source, source.hasJml(), importOffset, imports, modelTypes, types);
  }

  private void type(TypeDeclaration<?> type, @Nullable TypeSpec outer) {
    Annotations header = annotations(start(type.getName()), outer);
    rejectCases(header);
    Set<String> own = modifiers.of(type, header.modifiers());
    if (outer != null) {
      outer.modifiers().stream()
          .filter(m ->
              DEFAULTS.contains(m)
                  && own.stream()
                      .noneMatch(
                          o -> DEFAULTS.contains(o) && o.endsWith("math") == m.endsWith("math")))
          .toList()
          .forEach(own::add);
    }
    boolean isInterface = type instanceof ClassOrInterfaceDeclaration c && c.isInterface();
    TypeSpec spec =
        new TypeSpec(
            type.getNameAsString(),
            type.getFullyQualifiedName().orElseThrow(),
            span(type, type.getName()),
            isInterface,
            !isInterface && !type.isRecordDeclaration(),
            typeParameters(type).stream().map(TypeParameter::getNameAsString).toList(),
            own,
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>());
    types.add(spec);
    List<TypeSpec.Parameter> components =
        type instanceof RecordDeclaration r ? components(r, spec) : List.of();
    for (BodyDeclaration<?> member : type.getMembers()) {
      member(member, spec, components);
    }
    rejectCases(annotations(last(type), spec));
  }

  private List<TypeSpec.Parameter> components(RecordDeclaration record, TypeSpec spec) {
    List<TypeSpec.Parameter> components = parameters(record.getParameters());
    for (int i = 0; i < components.size(); i++) {
      Parameter component = record.getParameter(i);
      spec.fields()
          .add(
              new TypeSpec.Field(
                  component.getNameAsString(),
                  span(component, component.getName()),
                  Set.of(),
                  components.get(i).nullness()));
    }
    return components;
  }

  private void member(
      BodyDeclaration<?> member, TypeSpec owner, List<TypeSpec.Parameter> components) {
    switch (member) {
      case TypeDeclaration<?> nested -> type(nested, owner);
      case FieldDeclaration field -> field(field, owner);
      case CallableDeclaration<?> callable -> {
        Annotations before = annotations(start(callable.getName()), owner);
        method(member, callable.getName(), before, parameters(callable.getParameters()), owner);
      }
      case CompactConstructorDeclaration compact ->
          method(
              member,
              compact.getName(),
              annotations(start(compact.getName()), owner),
              components,
              owner);
      default ->
          annotations(last(member), owner).cases().stream()
              .flatMap(c -> c.clauses().stream())
              .forEach(clause ->
                  findings.unchecked(clause.typed(), "an initializer is not tested by itself"));
    }
  }

  private void field(FieldDeclaration field, TypeSpec owner) {
    Annotations before = annotations(last(field), owner);
    rejectCases(before);
    Set<String> own = modifiers.of(field, before.modifiers());
    for (VariableDeclarator variable : field.getVariables()) {
      TypeSpec.Nullness nullness =
          modifiers.nullness(field, variable.getType(), before.modifiers());
      owner
          .fields()
          .add(
              new TypeSpec.Field(
                  variable.getNameAsString(), span(field, variable.getName()), own, nullness));
    }
    lastFields =
        field.getVariables().stream()
            .map(v ->
                new Token(
                    Token.Kind.WORD,
                    v.getNameAsString(),
                    source.file(),
                    start(v.getName()),
                    last(v.getName()) + 1,
                    false))
            .toList();
  }

  private void method(
      BodyDeclaration<?> member,
      SimpleName name,
      Annotations before,
      List<TypeSpec.Parameter> parameters,
      TypeSpec owner) {
    // A specification may also lie between the header and the body.
    Annotations after = annotations(last(member), owner);
    before.cases().addAll(after.cases());
    before.modifiers().addAll(after.modifiers());
    Set<String> own = modifiers.of(member, before.modifiers());
    if (owner.modifiers().contains("pure")) {
      own.add("pure");
    }
    List<TypeParameter> generics = typeParameters(member);
    MethodDeclaration method = member instanceof MethodDeclaration m ? m : null;
    owner
        .methods()
        .add(
            new TypeSpec.Method(
                name.asString(),
                span(member, name),
                method != null && method.isStatic(),
                generics.isEmpty()
                    ? ""
                    : generics.stream()
                        .map(TypeParameter::asString)
                        .collect(Collectors.joining(", ", "<", ">")),
                method == null ? null : method.getType().asString(),
                parameters,
                own,
                method == null
                    ? TypeSpec.Nullness.UNSTATED
                    : modifiers.nullness(member, method.getType(), before.modifiers()),
                before.cases(),
                inBodies(start(member), last(member))));
  }

  private List<TypeSpec.Parameter> parameters(List<Parameter> parameters) {
    List<TypeSpec.Parameter> specs = new ArrayList<>();
    for (Parameter parameter : parameters) {
      Annotations own = annotations(last(parameter), null);
      rejectCases(own);
      specs.add(
          new TypeSpec.Parameter(
              parameter.getType().asString() + (parameter.isVarArgs() ? "[]" : ""),
              parameter.getNameAsString(),
              modifiers.nullness(parameter, parameter.getType(), own.modifiers())));
    }
    return specs;
  }

  /** Parses the comments up to an offset, and hands what stands for itself to the owner. */
  private Annotations annotations(int end, @Nullable TypeSpec owner) {
    List<Token> tokens = new ArrayList<>();
    while (!comments.isEmpty() && comments.element().first().start() < end) {
      tokens.addAll(comments.remove().tokens());
    }
    Annotations annotations = AnnotationParser.parse(tokens, lastFields, findings);
    lastFields = List.of();
    imports.addAll(annotations.imports());
    modelTypes.addAll(annotations.modelTypes());
    if (owner != null) {
      owner.clauses().addAll(annotations.clauses());
      owner.models().addAll(annotations.models());
    } else {
      Stream.concat(
              annotations.clauses().stream().map(JmlClause::typed),
              annotations.models().stream().map(ModelMember::typed))
          .forEach(clause ->
              findings.error(
                  new Problem(
                      clause, "This belongs among the members of a class. Move it there.")));
    }
    return annotations;
  }

  private void rejectCases(Annotations annotations) {
    if (!annotations.cases().isEmpty()) {
      findings.error(
          new Problem(
              annotations.cases().get(0).first(),
              "No method or constructor follows this specification. Move it to just before one."));
    }
  }

  private List<Unchecked> inBodies(int from, int to) {
    return source.comments().stream()
        .filter(c ->
            c.inBody() && from <= c.first().start() && c.first().start() <= to && c.startsJml())
        .map(c -> findings.unchecked(c.clause(), "annotations inside a body are not run"))
        .toList();
  }

  private static List<TypeParameter> typeParameters(Node node) {
    return node instanceof NodeWithTypeParameters<?> generic
        ? generic.getTypeParameters()
        : List.of();
  }

  private TypeSpec.Span span(Node declaration, SimpleName name) {
    Position position = source.file().position(start(name));
    if (declaration instanceof NodeWithModifiers<?> modified) {
      for (com.github.javaparser.ast.Modifier modifier : modified.getModifiers()) {
        if (modifier.getKeyword().asString().matches("public|protected|private")
            && modifier.getRange().isPresent()) {
          return new TypeSpec.Span(
              position, last(declaration), start(modifier), last(modifier) + 1);
        }
      }
    }
    return new TypeSpec.Span(position, last(declaration), start(declaration), start(declaration));
  }
}
