package dev.korat.plugin;

import dev.korat.engine.model.Shard;
import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.export.Destination;
import dev.korat.plugin.export.Draft;
import dev.korat.plugin.generate.Checker;
import dev.korat.plugin.generate.Exporter;
import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.generate.Generator;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Merger;
import dev.korat.plugin.generate.Project;
import dev.korat.plugin.generate.Settings;
import dev.korat.plugin.report.Report;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A module in a folder, built without Maven: compile, generate, compile the tests, run them. */
public final class Workspace {
  private final Path sources;
  private final Project project;
  private final RecordingConsole console = new RecordingConsole();

  private final String release;

  public Workspace(Path folder) {
    this(folder, "8", List.of());
  }

  public Workspace(Path folder, String release, List<Path> libraries) {
    this.release = release;
    sources = folder.resolve("src");
    Path build = folder.resolve("target");
    project =
        new Project(
            folder,
            List.of(sources),
            List.of(folder.resolve("test")),
            StandardCharsets.UTF_8,
            false,
            build.resolve("classes"),
            libraries,
            build,
            build.resolve("test-classes"));
  }

  /** The default settings, on one thread and within limits. */
  public static Settings settings(Limits limits) {
    return new Settings(List.of(), List.of(), limits, List.of(), 1, false, List.of());
  }

  public Workspace add(String file, String source) throws IOException {
    Path path = sources.resolve(file).normalize();
    Files.createDirectories(path.getParent());
    Files.writeString(path, source);
    return this;
  }

  public Workspace addTest(String file, String source) throws IOException {
    return add("../test/" + file, source);
  }

  /** Adds every source in a folder. */
  public Workspace addAll(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        add(folder.relativize(file).toString(), Files.readString(file));
      }
    }
    return this;
  }

  public Workspace compile() throws IOException {
    Javac.compile(
        sources, project.classes(), project.libraries(), List.of("--release", release, "-nowarn"));
    return this;
  }

  public Report generate(Settings settings)
      throws GenerationFailure, IOException, InterruptedException {
    compile();
    return new Generator(project, settings, () -> Framework.JUPITER, console).run();
  }

  public Destination.Changes export(Settings settings, Draft.Choice choice)
      throws GenerationFailure, IOException, InterruptedException {
    compile();
    return new Exporter(project, settings, choice, () -> Framework.JUPITER, console).run();
  }

  /** Checks the module as it was last compiled. */
  public Report check(Settings settings, @Nullable Shard shard)
      throws GenerationFailure, IOException, InterruptedException {
    return new Checker(project, settings, Framework.JUPITER, console).run(shard);
  }

  public Report merge() throws GenerationFailure, IOException, InterruptedException {
    return new Merger(project, Framework.JUPITER, console).run(project.shards(), false);
  }

  public TestRun runTests() throws Exception {
    return runTests(project.generatedTests());
  }

  public TestRun runTests(Path tests) throws Exception {
    List<Path> program =
        Stream.concat(Stream.of(project.classes()), project.libraries().stream()).toList();
    List<Path> classpath = new ArrayList<>(program);
    Javac.ownClasspath().stream()
        .filter(entry -> entry.toString().matches(".*(junit|opentest4j|apiguardian).*"))
        .forEach(classpath::add);
    if (Files.isDirectory(project.testRoots().get(0))) {
      Javac.compile(
          project.testRoots().get(0), project.testClasses(), classpath, Javac.strict(release));
      classpath.add(project.testClasses());
    }
    Javac.compile(tests, project.testClasses(), classpath, Javac.strict(release));
    Path[] folders =
        Stream.concat(program.stream(), Stream.of(project.testClasses())).toArray(Path[]::new);
    try (URLClassLoader loader = TestRun.loader(folders)) {
      return TestRun.of(project.testClasses(), loader);
    }
  }

  /** The generated sources, by relative path. */
  public Map<String, String> generated() throws IOException {
    return sourcesIn(project.generatedTests());
  }

  public Map<String, String> sourcesIn(Path root) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        files.put(root.relativize(file).toString().replace('\\', '/'), Files.readString(file));
      }
    }
    return files;
  }

  public Project project() {
    return project;
  }

  public String console() {
    return console.text();
  }
}
