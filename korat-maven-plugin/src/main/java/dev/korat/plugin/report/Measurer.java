package dev.korat.plugin.report;

import dev.korat.engine.model.Evidence;
import dev.korat.jml.api.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.ICoverageNode;
import org.jacoco.core.analysis.ILine;
import org.jacoco.core.analysis.ISourceFileCoverage;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataStore;
import org.jspecify.annotations.Nullable;

/** Turns the probes that tests have hit into lines and branches, with JaCoCo's own analysis. */
public final class Measurer {
  private final Path classes;
  private final ExecutionDataStore all = new ExecutionDataStore();

  /** Takes the folder of the module's classes. */
  public Measurer(Path classes) {
    this.classes = classes;
  }

  /**
   * Adds one target's tests to the whole, and gives their coverage of its method, if it has code.
   */
  public @Nullable TargetCoverage add(Target target, Evidence evidence) throws IOException {
    Map<String, BitSet> hit = new HashMap<>();
    int grewUntil = 0;
    for (int i = 0; i < evidence.tests().size(); i++) {
      grewUntil =
          merge(evidence.tests().get(i).probes(), hit) ? evidence.scopes().get(i) : grewUntil;
    }
    evidence.scenes().values().forEach(scene -> merge(scene.probes(), hit));
    ExecutionDataStore own = new ExecutionDataStore();
    for (Evidence.Probed type : evidence.classes()) {
      boolean[] probes = new boolean[type.probes()];
      hit.getOrDefault(type.name(), new BitSet()).stream().forEach(probe -> probes[probe] = true);
      own.put(new ExecutionData(type.id(), type.name(), probes));
      all.put(new ExecutionData(type.id(), type.name(), probes.clone()));
    }
    Path file = classes.resolve(target.declaringClass().replace('.', '/') + ".class");
    if (evidence.tests().isEmpty() || !Files.exists(file)) {
      return null;
    }
    int scope = grewUntil;
    return analyze(own, List.of(file)).getClasses().stream()
        .flatMap(type -> type.getMethods().stream())
        .filter(method ->
            method.getName().equals(target.name()) && method.getDesc().equals(target.descriptor()))
        .map(method -> new TargetCoverage(counts(method), scope))
        .findFirst()
        .orElse(null);
  }

  private static boolean merge(Map<String, BitSet> probes, Map<String, BitSet> into) {
    boolean grew = false;
    for (Map.Entry<String, BitSet> type : probes.entrySet()) {
      BitSet known = into.computeIfAbsent(type.getKey(), name -> new BitSet());
      int before = known.cardinality();
      known.or(type.getValue());
      grew |= known.cardinality() > before;
    }
    return grew;
  }

  /** Each source file that any test has run code of. */
  public List<Covered.Source> sources(List<Path> roots, Path base) throws IOException {
    List<Covered.Source> sources = new ArrayList<>();
    for (ISourceFileCoverage file : analyze(all, nests()).getSourceFiles()) {
      roots.stream()
          .map(root -> root.resolve(file.getPackageName()).resolve(file.getName()))
          .filter(Files::isRegularFile)
          .findFirst()
          .ifPresent(path -> sources.add(source(Remark.relative(path, base), file)));
    }
    sources.sort(Comparator.comparing(Covered.Source::file));
    return sources;
  }

  /** The classes that ran, and those that stand in the same top-level classes. */
  private List<Path> nests() throws IOException {
    Set<Path> tops = new HashSet<>();
    all.getContents().forEach(data -> tops.add(topOf(classes.resolve(data.getName()))));
    List<Path> files = new ArrayList<>();
    for (Path folder :
        tops.stream().map(Path::getParent).distinct().filter(Files::isDirectory).toList()) {
      try (Stream<Path> inFolder = Files.list(folder)) {
        inFolder
            .filter(file -> file.toString().endsWith(".class") && tops.contains(topOf(file)))
            .forEach(files::add);
      }
    }
    return files;
  }

  private static Path topOf(Path file) {
    return file.resolveSibling(file.getFileName().toString().replaceFirst("(?<=.)[$.].*", ""));
  }

  private static CoverageBuilder analyze(ExecutionDataStore data, List<Path> files)
      throws IOException {
    CoverageBuilder coverage = new CoverageBuilder();
    Analyzer analyzer = new Analyzer(data, coverage);
    for (Path file : files) {
      byte[] bytes = Files.readAllBytes(file);
      try {
        analyzer.analyzeClass(bytes, file.toString());
      } catch (IOException refused) {
        // JaCoCo has given such a class no probes either, so it has no coverage to show.
      }
    }
    return coverage;
  }

  private static Covered.Source source(String path, ISourceFileCoverage file) {
    var source =
        new Covered.Source(
            path, counts(file), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (int number = file.getFirstLine(); number > 0 && number <= file.getLastLine(); number++) {
      ILine line = file.getLine(number);
      ICounter branches = line.getBranchCounter();
      switch (line.getStatus()) {
        case ICounter.FULLY_COVERED -> source.covered().add(number);
        case ICounter.NOT_COVERED -> source.missed().add(number);
        case ICounter.PARTLY_COVERED ->
            source
                .partly()
                .add(
                    new Covered.Branching(
                        number, branches.getTotalCount(), branches.getCoveredCount()));
        default -> {}
      }
    }
    return source;
  }

  private static Covered counts(ICoverageNode node) {
    ICounter lines = node.getLineCounter();
    ICounter branches = node.getBranchCounter();
    return new Covered(
        lines.getTotalCount(),
        lines.getCoveredCount(),
        branches.getTotalCount(),
        branches.getCoveredCount());
  }
}
