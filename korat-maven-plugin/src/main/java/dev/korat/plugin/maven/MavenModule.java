package dev.korat.plugin.maven;

import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.generate.Project;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Reads a module's folders, dependencies and properties out of Maven's model. */
record MavenModule(MavenProject model, MavenSession session) {
  private static final String COMPILER = "org.apache.maven.plugins:maven-compiler-plugin";

  Project project() {
    return new Project(
        model.getBasedir().toPath(),
        sourceRoots(),
        model.getTestCompileSourceRoots().stream().map(Path::of).toList(),
        encoding(),
        classes(),
        model.getArtifacts().stream()
            .filter(a -> a.getArtifactHandler().isAddedToClasspath() && a.getFile() != null)
            .map(a -> a.getFile().toPath().toAbsolutePath())
            .toList(),
        Path.of(model.getBuild().getDirectory()),
        Path.of(model.getBuild().getTestOutputDirectory()));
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
    if (model.getPackaging().equals("pom")) {
      return false;
    }
    for (Path root : sourceRoots()) {
      try (Stream<Path> files = Files.walk(root)) {
        if (files.anyMatch(file -> file.toString().endsWith(".java"))) {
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
    if (!Files.isDirectory(generated)) {
      return;
    }
    List<Path> others =
        model.getTestCompileSourceRoots().stream()
            .map(Path::of)
            .filter(root -> !root.equals(generated))
            .toList();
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
    model.addTestCompileSourceRoot(generated.toString());
  }

  private Path classes() {
    return Path.of(model.getBuild().getOutputDirectory());
  }

  private List<Path> sourceRoots() {
    return model.getCompileSourceRoots().stream().map(Path::of).filter(Files::isDirectory).toList();
  }

  private Charset encoding() {
    return PluginRun.of(model.getPlugin(COMPILER), "compile", this::property).stream()
        .flatMap(run -> run.value("encoding", "encoding").stream())
        .findFirst()
        .or(() -> Optional.ofNullable(property("project.build.sourceEncoding")))
        .map(Charset::forName)
        .orElseGet(Charset::defaultCharset);
  }
}
