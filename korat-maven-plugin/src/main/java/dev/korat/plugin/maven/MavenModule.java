package dev.korat.plugin.maven;

import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.generate.Project;
import dev.korat.plugin.report.Console;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Reads a module's folders, dependencies and properties out of Maven's model. */
record MavenModule(MavenProject model, MavenSession session) {
  private static final Pattern MODULE = Pattern.compile("\\bmodule\\s+([^\\s{]+)\\s*\\{");

  Project project() {
    return new Project(
        model.getBasedir().toPath(),
        sourceRoots(),
        model.getTestCompileSourceRoots().stream().map(Path::of).toList(),
        compiler().encoding(),
        compiler().enablesPreview(),
        classes(),
        model.getArtifacts().stream()
            .filter(a -> a.getArtifactHandler().isAddedToClasspath() && a.getFile() != null)
            .map(a -> a.getFile().toPath().toAbsolutePath())
            .toList(),
        Path.of(model.getBuild().getDirectory()),
        Path.of(model.getBuild().getTestOutputDirectory()));
  }

  CompilerPlugin compiler() {
    return CompilerPlugin.of(model, this::property);
  }

  Surefire surefire(Console console) {
    return new Surefire(model, this::property, console);
  }

  /** The options that a JVM needs to run this module's classes. */
  List<String> jvmArgs() {
    List<String> options = new ArrayList<>();
    if (compiler().enablesPreview()) {
      options.add("--enable-preview");
    }
    // Classes that JaCoCo has instrumented on disk start its agent, which would write a file and
    // look up the host's name. What the search covers is no coverage by tests.
    if (model.getArtifactMap().containsKey("org.jacoco:org.jacoco.agent")) {
      options.add("-Djacoco-agent.output=none");
      options.add("-Djacoco-agent.sessionid=korat");
      options.add("-Djacoco-agent.dumponexit=false");
    }
    return options;
  }

  /** A property, as a plugin's parameter would get it. */
  @Nullable String property(String name) {
    return session
        .getUserProperties()
        .getProperty(
            name,
            session
                .getSystemProperties()
                .getProperty(name, model.getProperties().getProperty(name)));
  }

  /** The JUnit for tests that this build will not run itself. */
  Framework framework() {
    Set<String> artifacts = model.getArtifactMap().keySet();
    return artifacts.contains("junit:junit") && !artifacts.contains(Providers.JUPITER_API)
        ? Framework.JUNIT_4
        : Framework.JUPITER;
  }

  boolean hasSources() throws IOException {
    return !model.getPackaging().equals("pom")
        && hasFile(model.getCompileSourceRoots(), file -> file.endsWith(".java"));
  }

  static boolean hasTestsIn(Path root) throws IOException {
    return hasFile(List.of(root.toString()), file -> file.endsWith(".java"));
  }

  /** Whether a class that the user named is not here, but in another module of this build. */
  boolean leavesToAnother(String className) throws IOException {
    if (session.getProjects().size() == 1 || hasSourceOf(className)) {
      return false;
    }
    for (MavenProject other : session.getProjects()) {
      if (new MavenModule(other, session).hasSourceOf(className)) {
        return true;
      }
    }
    return false;
  }

  /** The name may lack its package, and may go on to a nested class. */
  private boolean hasSourceOf(String className) throws IOException {
    List<String> endings = new ArrayList<>();
    String path = "";
    for (String part : className.split("[.$]", -1)) {
      path += File.separator + part;
      endings.add(path + ".java");
    }
    List<String> roots = new ArrayList<>(model.getCompileSourceRoots());
    roots.addAll(model.getTestCompileSourceRoots());
    return hasFile(roots, file -> endings.stream().anyMatch(file::endsWith));
  }

  private static boolean hasFile(List<String> roots, Predicate<String> path) throws IOException {
    for (Path root : roots.stream().map(Path::of).filter(Files::isDirectory).toList()) {
      try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
        if (files.map(Path::toString).anyMatch(path)) {
          return true;
        }
      }
    }
    return false;
  }

  void requireCompiled() throws GenerationFailure {
    if (!Files.isDirectory(classes())) {
      throw new GenerationFailure(
          "The module is not compiled yet. Run 'mvn verify' or 'mvn compile korat:generate'.");
    }
  }

  /** Makes a folder a test source root, unless javac would then find one class twice. */
  void addTestSources(Path generated) throws GenerationFailure, IOException {
    if (!hasTestsIn(generated)) {
      return;
    }
    List<Path> others =
        model.getTestCompileSourceRoots().stream()
            .map(Path::of)
            .filter(root -> !root.equals(generated))
            .toList();
    requireOneModule(others);
    try (Stream<Path> files = Files.walk(generated)) {
      Optional<Path> twin =
          files
              .filter(Files::isRegularFile)
              .flatMap(
                  file -> others.stream().map(root -> root.resolve(generated.relativize(file))))
              .filter(Files::exists)
              .findFirst();
      if (twin.isPresent()) {
        throw new GenerationFailure(
            twin.get()
                + " has the name of a generated class. Rename it, or delete it if it is a copy.");
      }
    }
    if (moduleName(sourceRoots()).isPresent()) {
      // The compiler plugin patches every root into the module, and a forked javac warns of a
      // missing one. It would have had nothing to compile but for us.
      others.forEach(root -> root.toFile().mkdirs());
    }
    model.addTestCompileSourceRoot(generated.toString());
  }

  /** Generated tests share the packages of their classes, which two Java modules cannot do. */
  private void requireOneModule(List<Path> testRoots) throws GenerationFailure, IOException {
    Optional<String> tests = moduleName(testRoots);
    if (tests.isPresent() && !tests.equals(moduleName(sourceRoots()))) {
      throw new GenerationFailure(
          ("The test sources are a Java module of their own, %s, and the generated tests must be in"
                  + " the packages that they test. Give the module-info.java of the tests the name of the"
                  + " main module, or move those tests to another Maven module.")
              .formatted(tests.get()));
    }
  }

  private static Optional<String> moduleName(List<Path> roots) throws IOException {
    for (Path root : roots) {
      Path file = root.resolve("module-info.java");
      if (Files.isRegularFile(file)) {
        return MODULE
            .matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
            .results()
            .map(match -> match.group(1))
            .findFirst();
      }
    }
    return Optional.empty();
  }

  private Path classes() {
    return Path.of(model.getBuild().getOutputDirectory());
  }

  private List<Path> sourceRoots() {
    return model.getCompileSourceRoots().stream().map(Path::of).filter(Files::isDirectory).toList();
  }
}
