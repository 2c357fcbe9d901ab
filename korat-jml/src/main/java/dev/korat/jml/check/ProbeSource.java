package dev.korat.jml.check;

import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Problem;
import dev.korat.jml.scan.Token;
import dev.korat.jml.syntax.FileSpec;
import dev.korat.jml.syntax.Findings;
import dev.korat.jml.syntax.JmlClause;
import dev.korat.jml.syntax.JmlClause.Kind;
import dev.korat.jml.syntax.ModelMember;
import dev.korat.jml.syntax.Node;
import dev.korat.jml.syntax.Node.Variable;
import dev.korat.jml.syntax.SpecCase;
import dev.korat.jml.syntax.TypeSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The copy of a file that javac sees: no bodies, {@code spec_public} made public, the model members
 * declared, and one probe for each clause.
 *
 * <p>A probe's parameters are the method's, then the {@code old} variables in scope, then the
 * result or the exception. Its body declares one local variable for each operand of the clause.
 */
final class ProbeSource {
  /** The stretch of the draft that a clause or a model member became. */
  record Region(
      int start,
      int body,
      int end,
      Clause typed,
      @Nullable JmlClause clause,
      @Nullable ModelMember model,
      boolean javaMath) {}

  /** The parts of a method's header that its clauses can see. */
  private record Header(
      boolean isStatic,
      String typeParameters,
      List<String> parameters,
      @Nullable String resultType,
      boolean javaMath) {}

  private record Edit(int start, int end, Runnable write) {}

  private final FileSpec file;
  private final GeneratedMembers generated;
  private final LibraryUses library;
  private final Findings findings;
  private final Set<String> typeNames;
  private final Draft draft = new Draft();
  private final NavigableMap<Integer, Region> regions = new TreeMap<>();

  ProbeSource(FileSpec file, GeneratedMembers generated, LibraryUses library, Findings findings) {
    this.library = library;
    this.generated = generated;
    this.file = file;
    this.findings = findings;
    this.typeNames = file.types().stream().map(TypeSpec::name).collect(Collectors.toSet());
    String skeleton = file.source().skeleton();
    int copied = 0;
    for (Edit edit : edits()) {
      if (edit.start() >= copied) {
        draft.copy(skeleton, copied, edit.start());
        edit.write().run();
        copied = edit.end();
      }
    }
    draft.copy(skeleton, copied, skeleton.length());
  }

  FileSpec file() {
    return file;
  }

  Draft draft() {
    return draft;
  }

  Collection<Region> regions() {
    return regions.values();
  }

  @Nullable Region regionAt(long offset) {
    Map.Entry<Integer, Region> entry = regions.floorEntry((int) offset);
    return entry != null && offset < entry.getValue().end() ? entry.getValue() : null;
  }

  static boolean opens(Set<String> modifiers) {
    return modifiers.contains("spec_public") || modifiers.contains("spec_protected");
  }

  private Collection<Edit> edits() {
    SortedMap<Integer, Edit> opened = new TreeMap<>();
    BiConsumer<Set<String>, TypeSpec.Span> open =
        (modifiers, span) -> {
          if (opens(modifiers)) {
            opened.put(
                span.accessStart(),
                new Edit(span.accessStart(), span.accessEnd(), () -> draft.add(" public ")));
          }
        };
    String imports =
        "import " + KoratJmlMarkers.class.getName() + ";" + String.join("", file.imports());
    List<Edit> edits =
        new ArrayList<>(
            List.of(new Edit(file.importOffset(), file.importOffset(), () -> draft.add(imports))));
    for (TypeSpec type : file.types()) {
      open.accept(type.modifiers(), type.span());
      type.fields().forEach(field -> open.accept(field.modifiers(), field.span()));
      type.methods().forEach(method -> open.accept(method.modifiers(), method.span()));
      edits.add(new Edit(type.span().last(), type.span().last(), () -> members(type)));
    }
    edits.addAll(opened.values());
    edits.sort(Comparator.comparingInt(Edit::start));
    return edits;
  }

  private void members(TypeSpec type) {
    draft.add(";\n" + generated.declarations(type));
    boolean javaMath = type.modifiers().contains("spec_java_math");
    type.clauses().forEach(c -> probe(c, new Header(c.isStatic(), "", List.of(), null, javaMath)));
    for (TypeSpec.Method method : type.methods()) {
      List<String> parameters =
          method.parameters().stream().map(p -> p.type() + " " + p.name()).toList();
      probes(
          method.cases(),
          new Header(
              method.isStatic(),
              method.typeParameters(),
              parameters,
              method.resultType(),
              javaMath(method.modifiers(), javaMath)));
    }
    for (ModelMember model : type.models()) {
      int start = draft.length();
      int body =
          model.parameters() == null ? field(model, type) : method(model, model.parameters(), type);
      regions.put(start, new Region(start, body, draft.length(), model.typed(), null, model, true));
      if (model.parameters() != null) {
        List<String> parameters =
            model.parameters().stream()
                .map(p -> text(p.type()).replace("...", "[]") + p.name().text())
                .toList();
        probes(
            model.cases(),
            new Header(
                model.modifiers().contains("static"),
                text(model.typeParameters()),
                parameters,
                text(model.variable().type()).strip(),
                javaMath(model.modifiers(), javaMath)));
      }
    }
  }

  private static boolean javaMath(Set<String> modifiers, boolean inherited) {
    return modifiers.contains("spec_java_math")
        || (inherited && !modifiers.contains("spec_bigint_math"));
  }

  private void probes(List<SpecCase> cases, Header header) {
    cases.stream()
        .flatMap(c -> c.clauses().stream())
        .distinct()
        .forEach(clause -> probe(clause, header));
  }

  private void probe(JmlClause clause, Header header) {
    if (clause.obstacle() != null) {
      return;
    }
    rejectSecondState(clause);
    int start = draft.length();
    Map<Node.Function, String> outcomes = new HashMap<>();
    Lowering lowering =
        new Lowering(
            draft,
            typeNames,
            library,
            outcomes,
            (token, message) -> findings.error(clause.problem(token.position(), message)));
    draft.add(
        "private "
            + (header.isStatic() ? "static " : "")
            + header.typeParameters()
            + " void $probe"
            + start
            + "(");
    List<Runnable> parameters = new ArrayList<>();
    Variable variable = clause.variable();
    // The exception of a signals clause may hide a parameter of the method.
    String hidden =
        clause.kind() == Kind.SIGNALS && variable != null ? " " + variable.name().text() : "\n";
    header
        .parameters()
        .forEach(p -> parameters.add(() -> draft.add(p.endsWith(hidden) ? p + "$hidden" : p)));
    clause.declarations().stream()
        .map(JmlClause::variable)
        .forEach(v -> parameters.add(() -> declare(Objects.requireNonNull(v), lowering)));
    if (clause.kind() == Kind.ENSURES
        && header.resultType() != null
        && !header.resultType().equals("void")) {
      outcomes.put(Node.Function.RESULT, Lowering.RESULT);
      parameters.add(() -> draft.add(header.resultType() + " " + Lowering.RESULT));
    } else if (clause.kind() == Kind.SIGNALS && variable != null) {
      String name = variable.name().isWord() ? variable.name().text() : "$exception";
      outcomes.put(Node.Function.EXCEPTION, name);
      parameters.add(() -> {
        lowering.type(variable.type());
        draft.add(name, variable.name());
      });
    }
    commaSeparated(parameters);
    draft.add(") throws Throwable {");
    int body = draft.length();
    operands(clause, lowering);
    draft.add("}\n");
    regions.put(
        start,
        new Region(start, body, draft.length(), clause.typed(), clause, null, header.javaMath()));
  }

  private void rejectSecondState(JmlClause clause) {
    String terms =
        switch (clause.kind()) {
          case INVARIANT, REPRESENTS -> "old|pre|fresh|not_modified";
          case REQUIRES -> "fresh|not_modified";
          default -> "";
        };
    clause.tokens().stream()
        .filter(token ->
            token.kind() == Token.Kind.JML_WORD && token.text().substring(1).matches(terms))
        .forEach(token ->
            findings.error(
                clause.problem(
                    token.position(),
                    token.text()
                        + " needs the states before and after a call. Move the condition to an ensures clause or a constraint.")));
  }

  private void operands(JmlClause clause, Lowering lowering) {
    Variable variable = clause.variable();
    if (clause.kind() == Kind.SIGNALS && variable != null) {
      draft.add("{ Throwable $ = ");
      lowering.nullOf(variable.type(), "");
      draft.add("; }");
    }
    if (clause.kind() == Kind.REPRESENTS) {
      represents(clause.operands().get(0), clause.operands().get(1), lowering);
      return;
    }
    for (Node operand : clause.operands()) {
      if (clause.kind() == Kind.OLD && variable != null) {
        lowering.type(variable.type());
      } else {
        draft.add(
            switch (clause.kind()) {
              case SIGNALS_ONLY -> "Throwable";
              case ASSIGNABLE, MEMBER -> "Object";
              default -> "boolean";
            });
      }
      draft.add(" $" + draft.length() + " = ");
      if (clause.kind() == Kind.SIGNALS_ONLY) {
        lowering.nullOf(operand, "");
      } else {
        lowering.write(operand);
      }
      draft.add(";");
    }
  }

  /** The value is assigned to a variable of the field's type, as the field itself may be final. */
  private void represents(Node field, Node value, Lowering lowering) {
    boolean bigint =
        file.types().stream()
            .flatMap(type -> type.models().stream())
            .anyMatch(
                model -> model.variable().isBigint() && text(field).strip().equals(model.name()));
    draft.add("var $field = ");
    lowering.write(field);
    draft.add("; Object $value = $field = " + (bigint ? Lowering.MARKERS + ".bigint(" : "("));
    lowering.write(value);
    draft.add(");");
  }

  /** Interfaces and records can have no instance field, and a static one no type variable. */
  private int field(ModelMember model, TypeSpec owner) {
    boolean forced = !owner.allowsFields();
    draft.add("public " + (forced || model.modifiers().contains("static") ? "static " : ""));
    String type = text(model.variable().type());
    String general =
        Arrays.stream(type.split(" "))
            .map(word -> owner.typeParameters().contains(word) ? "Object" : word)
            .collect(Collectors.joining(" ", "", " "));
    if (forced && !general.equals(type)) {
      // A raw type takes whatever type arguments an implementation has.
      draft.add(general.replaceAll("<.*>", "") + model.name());
    } else {
      declare(model.variable(), lowering(model, draft));
    }
    draft.add(" = " + Lowering.MARKERS + ".any();\n");
    return draft.length();
  }

  private int method(ModelMember model, List<Variable> parameters, TypeSpec owner) {
    Lowering lowering = lowering(model, draft);
    draft.add(
        model.modifiers().contains("static")
            ? "public static "
            : owner.isInterface() ? "default " : "public ");
    lowering.write(model.typeParameters());
    declare(model.variable(), lowering);
    draft.add("(");
    commaSeparated(parameters.stream().<Runnable>map(p -> () -> declare(p, lowering)).toList());
    draft.add(")");
    int body = draft.length();
    if (model.body() == null) {
      draft.add("{ throw null; }");
    } else {
      lowering.write(model.body());
    }
    draft.add("\n");
    return body;
  }

  private void declare(Variable variable, Lowering lowering) {
    lowering.type(variable.type());
    draft.add(variable.name().text(), variable.name());
  }

  private void commaSeparated(List<Runnable> elements) {
    for (int i = 0; i < elements.size(); i++) {
      draft.add(i > 0 ? ", " : "");
      elements.get(i).run();
    }
  }

  private Lowering lowering(ModelMember model, Draft out) {
    return new Lowering(
        out,
        typeNames,
        library,
        Map.of(),
        (token, message) ->
            findings.error(
                new Problem(new Clause(model.typed().text(), token.position()), message)));
  }

  private String text(Node type) {
    Draft text = new Draft();
    new Lowering(text, typeNames, library, Map.of(), (token, message) -> {}).type(type);
    return text.text();
  }
}
