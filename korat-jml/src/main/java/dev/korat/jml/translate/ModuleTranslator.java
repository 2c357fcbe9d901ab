package dev.korat.jml.translate;

import com.palantir.javapoet.ClassName;
import dev.korat.jml.api.Clause;
import dev.korat.jml.api.FieldNullness;
import dev.korat.jml.api.ModuleSources;
import dev.korat.jml.api.Problem;
import dev.korat.jml.api.Target;
import dev.korat.jml.check.Program;
import dev.korat.jml.syntax.FileSpec;
import dev.korat.jml.syntax.Findings;
import dev.korat.jml.syntax.JmlClause;
import dev.korat.jml.syntax.SpecCase;
import dev.korat.jml.syntax.TypeSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.lang.model.element.TypeElement;

/** Turns a module's typed JML into contract classes and targets. */
public final class ModuleTranslator {
  /** The contract classes by relative path, and what the engine needs to know about them. */
  public record Translation(
      SortedMap<String, String> sources, List<Target> targets, List<FieldNullness> fields) {}

  private final Program program;
  private final CompiledModule module;
  private final Findings findings;
  private final Set<String> taken = new HashSet<>();

  public ModuleTranslator(Program program, ModuleSources sources, Findings findings) {
    this.program = program;
    this.module = new CompiledModule(sources, program);
    this.findings = findings;
  }

  public Translation translate() {
    NullRules nullRules = new NullRules(program, module);
    List<ContractFile> files = new ArrayList<>();
    for (TypeElement type : program.classes()) {
      ContractFile file = new ContractFile(program, module, findings, type, contractName(type));
      List<FileSpec> sources =
          file.types.lineage(type).stream()
              .map(program::source)
              .filter(Objects::nonNull)
              .map(Program.Source::file)
              .toList();
      boolean annotated = sources.stream().anyMatch(FileSpec::isAnnotated);
      if ((annotated || module.namesAsUnspecified(type)) && isCompiled(type)) {
        if (annotated) {
          nullRules.decide(type, sources.stream().anyMatch(FileSpec::hasJml));
        }
        files.add(file);
      }
    }
    SortedMap<String, String> sources = new TreeMap<>();
    List<Target> targets = new ArrayList<>();
    for (ContractFile file : files) {
      List<Target> own = new ClassTranslator(file, nullRules).translate();
      if (!own.isEmpty()) {
        targets.addAll(own);
        sources.put(file.name.reflectionName().replace('.', '/') + ".java", file.source());
      }
    }
    listUnused();
    return new Translation(sources, targets, nullRules.fields());
  }

  /** The compiler's own excludes may leave a source file out of the module. */
  private boolean isCompiled(TypeElement type) {
    if (module.hasClass(module.binaryName(type))) {
      return true;
    }
    TypeSpec spec = program.spec(type);
    findings.warn(
        new Problem(
            new Clause(spec.name(), spec.span().name()),
            "This class has no class file, so it is not tested. Compile the module again, unless the compiler is meant to exclude it."));
    return false;
  }

  /** Lists the clauses that no target came to, so that none vanishes. */
  private void listUnused() {
    for (TypeElement type : program.classes()) {
      TypeSpec spec = program.spec(type);
      spec.clauses()
          .forEach(clause -> listIfUnused(clause, "no method that can be tested depends on it"));
      spec.methods().forEach(method -> listUnused(method.cases(), "its method is not tested"));
      spec.models()
          .forEach(model ->
              listUnused(model.cases(), "no contract that is checked calls this model method"));
    }
  }

  private void listUnused(List<SpecCase> cases, String reason) {
    cases.forEach(specCase -> specCase.clauses().forEach(clause -> listIfUnused(clause, reason)));
  }

  private void listIfUnused(JmlClause clause, String reason) {
    Optional<String> obstacle = program.obstacle(clause);
    boolean demands =
        switch (clause.kind()) {
          case ENSURES, SIGNALS, INVARIANT, CONSTRAINT, INITIALLY -> true;
          default -> false;
        };
    if (obstacle.isPresent() || (demands && !findings.isChecked(clause))) {
      findings.unchecked(clause.typed(), obstacle.orElse(reason));
    }
  }

  /** The name differs from every other in the package, even on a file system that ignores case. */
  private ClassName contractName(TypeElement type) {
    ClassName subject = ClassName.get(type);
    String prefix = subject.packageName().isEmpty() ? "" : subject.packageName() + ".";
    String base = String.join("", subject.simpleNames());
    String name = base + "Contract";
    for (int n = 1;
        exists(prefix + name) || !taken.add((prefix + name).toLowerCase(Locale.ROOT));
        n++) {
      name = base + "JmlContract" + (n == 1 ? "" : n);
    }
    return ClassName.get(subject.packageName(), name);
  }

  private boolean exists(String name) {
    return module.hasClass(name)
        || program.classes().stream().anyMatch(type -> type.getQualifiedName().contentEquals(name));
  }
}
