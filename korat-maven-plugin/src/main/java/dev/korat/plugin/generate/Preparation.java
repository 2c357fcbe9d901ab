package dev.korat.plugin.generate;

import dev.korat.engine.analysis.ClassFormat;
import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.model.Job;
import dev.korat.jml.ContractCompiler;
import dev.korat.jml.api.Contracts;
import dev.korat.jml.api.JmlException;
import dev.korat.jml.api.ModuleSources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.codehaus.plexus.util.FileUtils;

/** Gets a module ready for a worker, as every goal must. */
final class Preparation {
  private final Project project;

  /** Starts from an empty work folder. */
  Preparation(Project project) throws IOException {
    this.project = project;
    FileUtils.deleteDirectory(project.work().toFile());
    Files.createDirectories(project.work());
  }

  /** Translates the contracts, and chooses among their targets. */
  Plan plan(Settings settings) throws GenerationFailure, IOException {
    settings.validate();
    ModuleClasses classes = new ModuleClasses(project.classpath());
    return Plan.of(translateFor(settings.includes(), classes), settings, classes);
  }

  /**
   * A class with no specification gets targets if a pattern spells it out, or if a wildcard matches
   * it and no class that has one. Only a first translation can tell the latter.
   */
  private Contracts translateFor(List<String> includes, ModuleClasses classes)
      throws GenerationFailure, IOException {
    List<TargetPattern> patterns = includes.stream().map(TargetPattern::new).toList();
    Set<String> named = new TreeSet<>();
    for (TargetPattern pattern : patterns) {
      if (pattern.spellsOutClass()) {
        named.addAll(classes.matching(pattern));
      }
    }
    Contracts contracts = translate(named);
    boolean more = false;
    for (TargetPattern pattern : patterns) {
      if (contracts.targets().stream()
          .noneMatch(target -> !target.general() && pattern.matchesClass(target.className()))) {
        more |= named.addAll(classes.matching(pattern));
      }
    }
    return more ? translate(named) : contracts;
  }

  /** The given classes get targets even if they have no specification. */
  Contracts translate(Collection<String> unspecified) throws GenerationFailure, IOException {
    ModuleSources module =
        new ModuleSources(
            project.sourceRoots().stream().filter(Files::isDirectory).toList(),
            project.encoding(),
            project.preview(),
            project.classpath(),
            new ModuleCode(project.classes())::usesNull,
            new TreeSet<>(unspecified));
    try {
      return ContractCompiler.translate(module);
    } catch (JmlException e) {
      throw new GenerationFailure("Errors in JML:\n" + e.getMessage());
    }
  }

  /** Compiles the contracts and the finitizations. */
  Job.Module compile(Plan plan) throws GenerationFailure, IOException {
    return compile(plan, new TestSources(project).finitizations());
  }

  Job.Module compile(Plan plan, Map<String, Path> finitizations)
      throws GenerationFailure, IOException {
    Job.Module code = compile(plan.contracts(), finitizations, List.of());
    return new Job.Module(
        code.home(),
        code.contracts(),
        code.classes(),
        code.libraries(),
        code.fields(),
        code.finitizations(),
        plan.apis(),
        new TreeMap<>(plan.building().ways()));
  }

  /** Compiles the contracts, and the given test sources. */
  Job.Module compile(
      Contracts contracts, Map<String, Path> finitizations, Collection<Path> otherTestSources)
      throws GenerationFailure, IOException {
    if (Files.isDirectory(project.classes())) {
      ClassFormat.requireKnown(project.classes());
    }
    Path contractClasses = Files.createDirectories(project.work().resolve("contracts"));
    if (!contracts.sources().isEmpty()) {
      ContractCompiler.compile(contracts, project.classpath(), project.preview(), contractClasses);
    }
    List<Path> classes = new ArrayList<>(List.of(project.classes()));
    Set<Path> testSources = new LinkedHashSet<>(finitizations.values());
    testSources.addAll(otherTestSources);
    if (!testSources.isEmpty()) {
      classes.add(project.work().resolve("test-classes"));
      new TestSources(project).compile(testSources, classes.get(1));
    }
    return new Job.Module(
        project.base().toString(),
        contractClasses.toString(),
        classes.stream().filter(Files::isDirectory).map(Path::toString).toList(),
        project.libraries().stream().map(Path::toString).toList(),
        contracts.fields().stream()
            .map(f -> new Job.FieldSpec(f.owner(), f.name(), f.nullable(), f.elementsNullable()))
            .toList(),
        List.copyOf(finitizations.keySet()));
  }

  /** The binary name of a class of the module that is given by its simple or canonical name. */
  String binaryName(String name) throws GenerationFailure, IOException {
    Set<String> names = new TreeSet<>();
    for (Path root :
        Stream.concat(Stream.of(project.classes()), project.testRoots().stream())
            .filter(Files::isDirectory)
            .toList()) {
      try (Stream<Path> files = Files.walk(root)) {
        files
            .map(file -> root.relativize(file).toString())
            .filter(file -> file.matches(".*\\.(class|java)"))
            .forEach(
                file -> names.add(file.replaceFirst("\\.\\w+$", "").replaceAll("[/\\\\]", ".")));
      }
    }
    // A class that is nested in a test source has no file yet.
    int nested = name.indexOf('$');
    String wanted = nested < 0 ? name : name.substring(0, nested);
    List<String> matches =
        names.contains(wanted)
            ? List.of(wanted)
            : names.stream()
                .filter(n -> ("." + n.replace('$', '.')).endsWith("." + wanted))
                .toList();
    if (matches.size() != 1) {
      throw new GenerationFailure(
          matches.isEmpty()
              ? "There is no class " + name + " in the main or the test sources of this module."
              : "The name "
                  + name
                  + " is ambiguous. Give one of "
                  + String.join(", ", matches)
                  + ".");
    }
    return matches.get(0) + name.substring(wanted.length());
  }
}
