package dev.korat.plugin.generate;

import dev.korat.jml.ContractCompiler;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compiles the few test sources that a search needs into a folder of our own. Maven has not
 * compiled them yet on a clean build, and has only stale classes on the next.
 */
final class TestSources {
  private static final String SUFFIX = "Finitization.java";

  private final Project project;
  private final List<Path> roots;

  TestSources(Project project) {
    this.project = project;
    this.roots =
        project.testRoots().stream()
            .filter(Files::isDirectory)
            .filter(root -> !root.equals(project.generatedTests()))
            .toList();
  }

  /** The folders whose sources a search may come to use: all, if there is any finitization. */
  List<Path> usedRoots() throws IOException {
    return finitizations().isEmpty() ? List.of() : roots;
  }

  /** The files that hold finitizations, by the name of their class. */
  Map<String, Path> finitizations() throws IOException {
    Map<String, Path> found = new TreeMap<>();
    for (Path root : roots) {
      try (Stream<Path> files = Files.walk(root)) {
        files
            .filter(
                file -> file.getFileName().toString().endsWith(SUFFIX) && Files.isRegularFile(file))
            .forEach(file ->
                found.put(
                    root.relativize(file)
                        .toString()
                        .replaceFirst("\\.java$", "")
                        .replace(File.separatorChar, '.'),
                    file));
      }
    }
    return found;
  }

  /** The test source of a class, given by its binary name, if there is one. */
  Optional<Path> sourceOf(String className) {
    String file = className.replaceFirst("\\$.*", "").replace('.', '/') + ".java";
    return roots.stream().map(root -> root.resolve(file)).filter(Files::exists).findFirst();
  }

  /** Compiles the files, and the other test sources that they use. */
  void compile(Collection<Path> files, Path output) throws GenerationFailure, IOException {
    Files.createDirectories(output);
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-g",
                "-proc:none",
                "-nowarn",
                "-implicit:class",
                "-encoding",
                project.encoding().name()));
    arguments.addAll(
        List.of(
            "-d", output.toString(), "-cp", join(project.classpath()), "-sourcepath", join(roots)));
    arguments.addAll(ContractCompiler.options(project.preview()));
    files.forEach(file -> arguments.add(file.toString()));
    StringWriter messages = new StringWriter();
    PrintWriter out = new PrintWriter(messages);
    if (ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(out, out, arguments.toArray(String[]::new))
        != 0) {
      throw new GenerationFailure(
          "Cannot compile the test sources that the search needs:\n"
              + messages
              + (project.hasEngine()
                  ? ""
                  : "Finitizations need dev.korat:korat-engine, in the version of the plugin, as a test dependency."));
    }
  }

  private static String join(List<Path> paths) {
    return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }
}
