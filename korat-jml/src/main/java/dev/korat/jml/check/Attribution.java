package dev.korat.jml.check;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dev.korat.jml.api.Clause;
import dev.korat.jml.api.JmlException;
import dev.korat.jml.api.Problem;
import dev.korat.jml.check.ProbeSource.Region;
import dev.korat.jml.scan.Token;
import dev.korat.jml.syntax.FileSpec;
import dev.korat.jml.syntax.Findings;
import dev.korat.jml.syntax.JmlClause;
import dev.korat.jml.syntax.ModelMember;
import dev.korat.jml.syntax.TypeSpec;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** Has javac attribute the probes, and joins what it found with the JML that they came from. */
public final class Attribution {
  static final String OPAQUE_VALUE =
      "it uses a value of one of JML's own types, which do not exist at run time";

  private final ProbeSource source;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final Program program;
  private final TypeErrors errors;

  private Attribution(
      ProbeSource source,
      CompilationUnitTree unit,
      JavacTask task,
      Program program,
      TypeErrors errors) {
    this.source = source;
    this.unit = unit;
    this.positions = Trees.instance(task).getSourcePositions();
    this.program = program;
    this.errors = errors;
  }

  /** Takes at least one file. The program can be used for as long as the compiler is open. */
  public static Program attribute(List<FileSpec> files, Javac javac, Findings findings)
      throws IOException, JmlException {
    GeneratedMembers generated = new GeneratedMembers(files, javac);
    LibraryUses library = new LibraryUses();
    Program program = null;
    while (program == null) {
      program = attribute(files, generated, library, javac, findings);
    }
    generated.correctAccess(program);
    return program;
  }

  /** Null if the probes have to be written again, for uses of the library that came to light. */
  private static @Nullable Program attribute(
      List<FileSpec> files,
      GeneratedMembers generated,
      LibraryUses library,
      Javac javac,
      Findings findings)
      throws IOException, JmlException {
    Map<URI, ProbeSource> sources = new LinkedHashMap<>();
    List<JavaFileObject> texts = new ArrayList<>();
    for (FileSpec file : files) {
      ProbeSource source = new ProbeSource(file, generated, library, findings);
      JavaFileObject text =
          Javac.source(
              texts.size() + "/" + file.source().file().path().getFileName(),
              source.draft().text());
      texts.add(text);
      sources.put(text.toUri(), source);
    }
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavacTask task =
        javac.task(texts, diagnostics, "-XDshould-stop.ifError=FLOW", "-Xmaxerrs", "10000000");
    List<CompilationUnitTree> units = new ArrayList<>();
    task.parse().forEach(units::add);
    IllegalStateException crash = null;
    try {
      task.analyze();
    } catch (IllegalStateException e) {
      // Javac's flow analysis can stumble over ill-typed code, after it has reported the errors.
      crash = e;
    }
    TypeErrors errors = new TypeErrors(files, findings);
    boolean learnt = false;
    for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics.getDiagnostics()) {
      Javac.refuseNewClassFile(diagnostic);
      ProbeSource source =
          diagnostic.getSource() == null ? null : sources.get(diagnostic.getSource().toUri());
      if (source != null && diagnostic.getKind() == Diagnostic.Kind.ERROR) {
        errors.add(source, diagnostic);
        learnt |= library.learn(source.draft(), diagnostic);
      }
    }
    if (learnt) {
      return null;
    }
    sources.values().forEach(source -> source.regions().forEach(errors::settle));
    if (!findings.errors().isEmpty()) {
      throw new JmlException(findings.errors());
    }
    if (crash != null) {
      throw new IOException(
          "javac failed while it typed the JML. Report this as a fault in Korat.", crash);
    }
    Program program = new Program(task, units.get(0));
    for (CompilationUnitTree unit : units) {
      ProbeSource source = Objects.requireNonNull(sources.get(unit.getSourceFile().toUri()));
      new Attribution(source, unit, task, program, errors).file(findings);
    }
    return program;
  }

  private void file(Findings findings) {
    unit.getTypeDecls().forEach(this::type);
    for (TypeSpec type : source.file().types()) {
      if (program.classes.values().stream()
          .noneMatch(known -> known.spec().span().equals(type.span()))) {
        Consumer<Problem> reporter = source.file().isAnnotated() ? findings::error : findings::warn;
        reporter.accept(
            new Problem(
                new Clause(type.name(), type.span().name()),
                "The JDK that runs Korat cannot read this class. Run Maven on the JDK that compiles the project, or select that one as the toolchain."));
      }
    }
  }

  private void type(Tree declaration) {
    if (!(declaration instanceof ClassTree tree)
        || !(program.elementOf(tree) instanceof TypeElement element)) {
      return;
    }
    for (TypeSpec spec : source.file().types()) {
      if (spec.span().last() == last(tree)) {
        program.classes.put(element, new Program.Source(spec, source.file()));
        noteAccess(element, spec.modifiers(), spec.span());
        tree.getMembers().forEach(member -> member(member, element, spec));
      }
    }
  }

  private void member(Tree member, TypeElement owner, TypeSpec spec) {
    Region region = source.regionAt(positions.getStartPosition(unit, member));
    Element element =
        member instanceof MethodTree || member instanceof VariableTree
            ? program.elementOf(member)
            : null;
    if (element == null) {
      type(member);
    } else if (region != null) {
      specOnly(region, member, element, owner);
    } else if (member instanceof MethodTree) {
      spec.methods().stream()
          .filter(m -> m.span().last() == last(member))
          .findFirst()
          .ifPresent(m -> {
            program.methods.put(element, m);
            noteAccess(element, m.modifiers(), m.span());
          });
    } else {
      spec.fields().stream()
          .filter(f -> element.getSimpleName().contentEquals(f.name()))
          .findFirst()
          .ifPresent(f -> {
            program.fields.put(element, f);
            noteAccess(element, f.modifiers(), f.span());
          });
    }
  }

  private void specOnly(Region region, Tree member, Element element, TypeElement owner) {
    String obstacle = errors.settle(region);
    ModelMember model = region.model();
    JmlClause clause = region.clause();
    // A frame only names fields, so their types need not exist.
    boolean names =
        clause != null
            && (clause.kind() == JmlClause.Kind.ASSIGNABLE
                || clause.kind() == JmlClause.Kind.MEMBER);
    if (obstacle == null && !names && isErroneous(member)) {
      obstacle = OPAQUE_VALUE;
    }
    if (model != null) {
      obstacle = model.obstacle() != null ? model.obstacle() : obstacle;
      boolean runs = model.body() != null && obstacle == null;
      program.models.put(
          element,
          new Program.Model(model, runs ? ((MethodTree) member).getBody() : null, obstacle));
    } else if (clause != null && obstacle != null) {
      program.obstacles.put(clause, obstacle);
    } else if (clause != null) {
      List<VariableTree> locals =
          ((MethodTree) member)
              .getBody().getStatements().stream()
                  .filter(VariableTree.class::isInstance)
                  .map(VariableTree.class::cast)
                  .toList();
      program.probes.put(
          clause,
          new TypedClause(
              owner,
              ((ExecutableElement) element).getParameters(),
              locals.stream().map(VariableTree::getInitializer).toList(),
              locals.stream().map(local -> (VariableElement) program.elementOf(local)).toList(),
              region.javaMath(),
              tree -> typed(tree, clause)));
    }
  }

  /** Whether some value in a member's body has a type that does not exist. */
  private boolean isErroneous(Tree member) {
    TreeScanner<Boolean, Void> scanner =
        new TreeScanner<>() {
          @Override
          public Boolean scan(Tree tree, Void unused) {
            TypeMirror type = tree instanceof ExpressionTree ? program.typeOf(tree) : null;
            return (type != null && type.getKind() == TypeKind.ERROR)
                || Boolean.TRUE.equals(super.scan(tree, null));
          }

          @Override
          public Boolean reduce(Boolean a, Boolean b) {
            return Boolean.TRUE.equals(a) || Boolean.TRUE.equals(b);
          }
        };
    return scanner.scan(member instanceof MethodTree method ? method.getBody() : member, null);
  }

  private String typed(Tree tree, JmlClause clause) {
    List<Draft.Origin> origins =
        source
            .draft()
            .origins(
                (int) positions.getStartPosition(unit, tree),
                (int) positions.getEndPosition(unit, tree));
    int start = origins.stream().mapToInt(origin -> origin.first().start()).min().orElse(0);
    int end = origins.stream().mapToInt(origin -> origin.last().end()).max().orElse(0);
    return Token.typed(
        clause.tokens().stream().filter(t -> start <= t.start() && t.end() <= end).toList());
  }

  private void noteAccess(Element element, Set<String> modifiers, TypeSpec.Span span) {
    if (ProbeSource.opens(modifiers)) {
      program.opened.put(
          element,
          source.file().source().file().text().substring(span.accessStart(), span.accessEnd()));
    }
  }

  /** The offset in the Java file of a declaration's last character; negative if it is implicit. */
  private int last(Tree tree) {
    return source.draft().original((int) positions.getEndPosition(unit, tree) - 1);
  }
}
