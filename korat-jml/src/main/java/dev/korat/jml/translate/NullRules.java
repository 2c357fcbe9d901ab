package dev.korat.jml.translate;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.Tree;
import dev.korat.jml.api.FieldNullness;
import dev.korat.jml.check.Program;
import dev.korat.jml.syntax.JmlClause;
import dev.korat.jml.syntax.JmlClause.Kind;
import dev.korat.jml.syntax.TypeSpec;
import dev.korat.jml.syntax.TypeSpec.Nullness;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Which fields, parameters and results may be null. */
final class NullRules {
  private final Program program;
  private final CompiledModule module;
  private final Set<Element> compared = new HashSet<>();
  private final Set<Element> cellsCompared = new HashSet<>();
  private final Map<VariableElement, FieldNullness> fields = new LinkedHashMap<>();

  NullRules(Program program, CompiledModule module) {
    this.program = program;
    this.module = module;
    for (TypeElement type : program.classes()) {
      TypeSpec spec = program.spec(type);
      Stream<JmlClause> ofMethods =
          spec.methods().stream()
              .flatMap(m -> m.cases().stream())
              .flatMap(c -> c.clauses().stream());
      Stream.concat(spec.clauses().stream(), ofMethods)
          .filter(program::hasProbe)
          .forEach(this::scan);
    }
    program.models().stream()
        .map(program::model)
        .filter(Objects::nonNull)
        .map(Program.Model::body)
        .filter(Objects::nonNull)
        .forEach(this::scan);
  }

  /** A method's clause that only insists on a value is no sign that the value can be null. */
  private void scan(JmlClause clause) {
    for (Tree operand : program.probe(clause).operands()) {
      Condition.split(operand, true).stream()
          .filter(
              conjunct -> clause.kind() == Kind.INVARIANT || !conjunct.comparison().equals("!="))
          .forEach(conjunct -> scan(conjunct.tree()));
    }
  }

  private void scan(Tree tree) {
    List<Tree> children = Trees.children(tree);
    boolean equality =
        tree.getKind() == Tree.Kind.EQUAL_TO || tree.getKind() == Tree.Kind.NOT_EQUAL_TO;
    if (equality && children.stream().anyMatch(side -> side.getKind() == Tree.Kind.NULL_LITERAL)) {
      children.forEach(side -> note(side, compared));
    }
    children.forEach(this::scan);
  }

  private void note(Tree parenthesized, Set<Element> set) {
    Tree tree = Trees.withoutParentheses(parenthesized);
    VariableElement field = Trees.field(tree, program);
    if (field != null) {
      set.add(field);
    } else if (tree instanceof ArrayAccessTree access) {
      note(access.getExpression(), cellsCompared);
    } else if (Trees.term(tree, program).equals("old")) {
      note(Trees.operand(tree), set);
    }
  }

  /** Decides the reference fields of a class that has or inherits JML, or else a {@code repOK}. */
  void decide(TypeElement type, boolean hasJml) {
    for (VariableElement field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
      TypeSpec.Field spec = program.field(field);
      if (spec == null || field.asType().getKind().isPrimitive()) {
        continue;
      }
      Nullness stated = withDefault(spec.nullness(), type);
      boolean open = stated == Nullness.UNSTATED && !hasJml;
      boolean inferred =
          stated == Nullness.UNSTATED
              && hasJml
              && (compared.contains(field)
                  || module.usesNull(type, spec.name())
                  || isRecursive(field.asType(), type));
      boolean cells =
          field.asType() instanceof ArrayType array
              && !array.getComponentType().getKind().isPrimitive()
              && (open
                  || stated == Nullness.NULLABLE
                  || cellsCompared.contains(field)
                  || module.usesNull(type, spec.name() + "[]")
                  || isLinked(array.getComponentType()));
      fields.put(
          field,
          new FieldNullness(
              module.binaryName(type),
              spec.name(),
              open || inferred || isNullable(stated),
              cells,
              inferred));
    }
  }

  private boolean isRecursive(TypeMirror field, TypeElement owner) {
    return field.getKind() == TypeKind.DECLARED
        && owner.equals(program.types().asElement(field))
        && owner.getKind() != ElementKind.ENUM;
  }

  /** Whether a type is the node of a chain, whose end an array of them marks with null too. */
  private boolean isLinked(TypeMirror type) {
    return program.types().asElement(type) instanceof TypeElement node
        && ElementFilter.fieldsIn(node.getEnclosedElements()).stream()
            .anyMatch(f -> !JavaTypes.isStatic(f) && isRecursive(f.asType(), node));
  }

  /** What a declaration says, or else what its class says about all. */
  Nullness withDefault(Nullness stated, TypeElement owner) {
    Program.Source source = program.source(owner);
    boolean nullable = source != null && source.spec().modifiers().contains("nullable_by_default");
    return stated == Nullness.UNSTATED && nullable ? Nullness.NULLABLE : stated;
  }

  static boolean isNullable(Nullness nullness) {
    return nullness == Nullness.NULLABLE || nullness == Nullness.NULLABLE_ARRAY;
  }

  boolean isNonNull(VariableElement field) {
    FieldNullness nullness = fields.get(field);
    return nullness != null && !nullness.nullable();
  }

  List<FieldNullness> fields() {
    return List.copyOf(fields.values());
  }
}
