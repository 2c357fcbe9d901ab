package dev.korat.plugin.maven;

import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.emit.TestWriter;
import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.generate.TestRunner;
import dev.korat.plugin.report.Console;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.apache.maven.surefire.api.testset.TestListResolver;
import org.jspecify.annotations.Nullable;

/** Surefire as one project has set it up. In many set-ups it runs no test and reports success. */
final class Surefire implements TestRunner {
  private static final String KEY = "org.apache.maven.plugins:maven-surefire-plugin";
  private static final String ARG_LINE = "argLine";

  private final MavenProject project;
  private final Console console;
  private final @Nullable Plugin plugin;
  private final List<PluginRun> executions;

  Surefire(MavenProject project, Function<String, @Nullable String> properties, Console console) {
    this.project = project;
    this.console = console;
    plugin = project.getPlugin(KEY);
    executions = PluginRun.of(plugin, "test", properties);
  }

  /** Whether the user has turned tests off, as with {@code -DskipTests}. */
  boolean isSkipped() {
    return !executions.isEmpty() && active().findAny().isEmpty();
  }

  /** The java that the POM names by its path, for the first execution. */
  Optional<String> jvm() {
    return executions.stream().findFirst().flatMap(run -> run.value("jvm", "jvm"));
  }

  /** What the first execution asks of its toolchain. */
  Map<String, String> toolchain() {
    return executions.isEmpty() ? Map.of() : executions.get(0).map("jdkToolchain");
  }

  /** Whether the tests of a named module run as a part of it. */
  boolean usesModulePath() {
    return active()
        .filter(run -> !run.value("forkCount", "forkCount").orElse("1").equals("0"))
        .anyMatch(run ->
            run.value("useModulePath", "surefire.useModulePath")
                .map(Boolean::parseBoolean)
                .orElse(true));
  }

  /** Gives the JVM of the tests a file of options, through the property that JaCoCo uses too. */
  void addOptions(Path file) {
    String option = "\"@" + file + "\"";
    String earlier = project.getProperties().getProperty(ARG_LINE, "");
    if (!earlier.contains(option)) {
      project.getProperties().setProperty(ARG_LINE, (earlier + " " + option).strip());
    }
    if (!active().allMatch(run -> receives(run, file))) {
      console.warn(
          ("Surefire's argLine is fixed, so the generated tests cannot see the fields of objects from"
              + " other Java modules, and may fail on \\old or a frame. Put @{argLine} in it, or set"
              + " Surefire's useModulePath to false."));
    }
  }

  private static boolean receives(PluginRun run, Path file) {
    String property = String.valueOf(run.properties().apply(ARG_LINE));
    return run.value(ARG_LINE, ARG_LINE)
        .map(line -> line.replace("@{argLine}", property).replace("${argLine}", property))
        .filter(line -> line.contains(file.getFileName().toString()))
        .isPresent();
  }

  @Override
  public Framework framework() throws GenerationFailure {
    if (plugin == null || executions.isEmpty()) {
      throw new GenerationFailure(
          "Nothing would run the generated tests: no execution of surefire:test is bound to a phase."
              + " Bind one, or set korat.skip for this module.");
    }
    Map<String, String> dependencies = new HashMap<>();
    project
        .getArtifacts()
        .forEach(a -> dependencies.put(a.getGroupId() + ":" + a.getArtifactId(), a.getVersion()));
    Set<String> own =
        plugin.getDependencies().stream()
            .map(Dependency::getArtifactId)
            .collect(Collectors.toSet());
    return new Providers(plugin.getVersion(), dependencies, own).framework();
  }

  @Override
  public void requireRunning(TestWriter.Written tests) throws GenerationFailure {
    Predicate<String> runs = active().map(this::selection).reduce(name -> false, Predicate::or);
    Optional<String> missed =
        Stream.concat(tests.counterexamples().stream(), tests.others().stream())
            .filter(runs.negate())
            .findFirst();
    if (missed.isEmpty()) {
      return;
    }
    Optional<String> filter = active().flatMap(run -> filter(run).stream()).findFirst();
    if (filter.isEmpty()) {
      throw new GenerationFailure(
          ("Surefire's includes and excludes leave out the generated test %s. Add"
                  + " <include>**/*_Korat*Test.java</include> to its <includes>, and see that no"
                  + " <exclude> matches.")
              .formatted(missed.get()));
    }
    if (!tests.counterexamples().isEmpty() && tests.counterexamples().stream().noneMatch(runs)) {
      throw new GenerationFailure(
          ("A contract is violated, and Surefire's filter %s may leave out the test that shows it,"
                  + " %s. Run without the filter to see the failure, or with -Dkorat.skip.")
              .formatted(filter.get(), tests.counterexamples().get(0)));
    }
    console.info("Surefire's filter " + filter.get() + " may leave out generated tests.");
  }

  private Stream<PluginRun> active() {
    return executions.stream()
        .filter(run -> !run.flag("skipTests", "skipTests"))
        .filter(run -> !run.flag("skip", "maven.test.skip"))
        .filter(run -> !run.flag("skipExec", "maven.test.skip.exec"));
  }

  /** A setting by which the user picks some tests on purpose. */
  private static Optional<String> filter(PluginRun run) {
    return run.value("test", "test").map(test -> "test=" + test).or(() -> tagOrEngineFilter(run));
  }

  /** Generated tests have no tags, and run on JUnit's own engines. */
  private static Optional<String> tagOrEngineFilter(PluginRun run) {
    List<String> engines = run.values("includeJUnit5Engines", "surefire.includeJUnit5Engines");
    if (!engines.isEmpty() && !engines.toString().contains("junit-jupiter")) {
      return Optional.of("includeJUnit5Engines=" + String.join(",", engines));
    }
    List<String> off = run.values("excludeJUnit5Engines", "surefire.excludeJUnit5Engines");
    if (off.toString().contains("junit-jupiter")) {
      return Optional.of("excludeJUnit5Engines=" + String.join(",", off));
    }
    return run.value("groups", "groups").map(groups -> "groups=" + groups);
  }

  /** The classes, and tests as {@code class#method}, that an execution is sure to run. */
  private Predicate<String> selection(PluginRun run) {
    if (tagOrEngineFilter(run).isPresent()) {
      return name -> false;
    }
    TestListResolver resolver =
        run.value("test", "test")
            .map(TestListResolver::new)
            .orElseGet(
                () -> new TestListResolver(patterns(run, "includes"), patterns(run, "excludes")));
    // With no includes, Surefire's default ones select every generated class.
    return name -> {
      String[] parts = name.split("#", 2);
      // Only a pattern for the whole class selects a method that no test has.
      String method = parts.length == 2 ? parts[1] : "-";
      return resolver.shouldRun(parts[0].replace('.', '/') + ".class", method);
    };
  }

  private List<String> patterns(PluginRun run, String parameter) {
    List<String> patterns = new ArrayList<>(run.values(parameter, "surefire." + parameter));
    run.value(parameter + "File", "surefire." + parameter + "File")
        .map(project.getBasedir().toPath()::resolve)
        .filter(Files::isRegularFile)
        .ifPresent(file -> patterns.addAll(patternsIn(file)));
    return patterns;
  }

  private static List<String> patternsIn(Path file) {
    try (Stream<String> lines = Files.lines(file)) {
      return lines.map(String::strip).filter(l -> !l.isEmpty() && !l.startsWith("#")).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
