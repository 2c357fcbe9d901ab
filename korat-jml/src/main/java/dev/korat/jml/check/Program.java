package dev.korat.jml.check;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.korat.jml.syntax.FileSpec;
import dev.korat.jml.syntax.JmlClause;
import dev.korat.jml.syntax.ModelMember;
import dev.korat.jml.syntax.TypeSpec;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** A module's annotated classes as javac sees them, joined with their JML. */
public final class Program {
  /** A model or ghost member; the body is null if there is none that can be run. */
  public record Model(ModelMember member, @Nullable BlockTree body, @Nullable String obstacle) {}

  /** A class that was read from source. */
  public record Source(TypeSpec spec, FileSpec file) {}

  final Map<TypeElement, Source> classes = new LinkedHashMap<>();
  final Map<Element, TypeSpec.Method> methods = new HashMap<>();
  final Map<Element, TypeSpec.Field> fields = new HashMap<>();
  final Map<Element, Model> models = new LinkedHashMap<>();
  final Map<JmlClause, TypedClause> probes = new HashMap<>();
  final Map<JmlClause, String> obstacles = new HashMap<>();

  /** The access modifier, as written, of what the probes see as public. */
  final Map<Element, String> opened = new HashMap<>();

  private final JavacTask task;
  private final Trees trees;
  private final TreePath anywhere;

  Program(JavacTask task, CompilationUnitTree unit) {
    this.task = task;
    this.trees = Trees.instance(task);
    this.anywhere = new TreePath(unit);
  }

  public Types types() {
    return task.getTypes();
  }

  public Elements elements() {
    return task.getElements();
  }

  public TypeMirror typeOf(Tree tree) {
    return trees.getTypeMirror(new TreePath(anywhere, tree));
  }

  public Element elementOf(Tree tree) {
    return trees.getElement(new TreePath(anywhere, tree));
  }

  /** In the order of files and of declarations. */
  public Set<TypeElement> classes() {
    return classes.keySet();
  }

  public @Nullable Source source(Element type) {
    return classes.get(type);
  }

  /** Takes one of the {@link #classes()}. */
  public TypeSpec spec(TypeElement type) {
    return Objects.requireNonNull(classes.get(type)).spec();
  }

  public TypeSpec.@Nullable Method method(Element method) {
    return methods.get(method);
  }

  public TypeSpec.@Nullable Field field(Element field) {
    return fields.get(field);
  }

  public @Nullable Model model(Element member) {
    return models.get(member);
  }

  public Set<Element> models() {
    return models.keySet();
  }

  /** The clauses of a kind that a class itself declares. */
  public List<JmlClause> clauses(Element type, JmlClause.Kind kind) {
    Source source = classes.get(type);
    return source == null
        ? List.of()
        : source.spec().clauses().stream().filter(c -> c.kind() == kind).toList();
  }

  /** The typed form of a clause; throws {@link Unrunnable} if it has none. */
  public TypedClause probe(JmlClause clause) {
    TypedClause probe = probes.get(clause);
    if (probe == null) {
      throw new Unrunnable(obstacle(clause).orElseThrow());
    }
    return probe;
  }

  /** Why a clause has no typed form, if it has none. */
  public Optional<String> obstacle(JmlClause clause) {
    return Optional.ofNullable(obstacles.getOrDefault(clause, clause.obstacle()));
  }

  public boolean hasProbe(JmlClause clause) {
    return probes.containsKey(clause);
  }

  /** Whether the compiled class has a modifier; {@code spec_public} does not count. */
  public boolean is(Element element, Modifier modifier) {
    String access = opened.get(element);
    boolean isAccess =
        modifier == Modifier.PUBLIC
            || modifier == Modifier.PROTECTED
            || modifier == Modifier.PRIVATE;
    return (access != null && isAccess)
        ? access.equals(modifier.toString())
        : element.getModifiers().contains(modifier);
  }

  /** Whether an element is a probe or a model member, which the compiled class lacks. */
  public boolean isSpecOnly(Element element) {
    return models.containsKey(element) || element.getSimpleName().toString().startsWith("$probe");
  }

  /** Whether a variable, or a method's result, was declared as {@code \bigint}. */
  public static boolean isBigint(Element element) {
    return element.getAnnotationMirrors().stream()
        .anyMatch(a ->
            a.getAnnotationType().toString().equals(KoratJmlMarkers.Big.class.getCanonicalName()));
  }

  public static boolean isMarker(Element element) {
    return String.valueOf(element.getEnclosingElement()).equals(KoratJmlMarkers.class.getName());
  }
}
