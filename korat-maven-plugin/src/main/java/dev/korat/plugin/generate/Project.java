package dev.korat.plugin.generate;

import dev.korat.plugin.emit.SourceFolder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * One compiled module. All paths are absolute.
 *
 * @param base the folder that file names in the report are relative to
 * @param testRoots the test source folders, which need not exist; new sources go into the first
 * @param preview whether it is compiled with the preview features of its JDK
 * @param libraries the dependencies that its tests run with
 * @param build Maven's {@code target}
 * @param testClasses where the generated tests will be compiled to
 */
public record Project(
    Path base,
    List<Path> sourceRoots,
    List<Path> testRoots,
    Charset encoding,
    boolean preview,
    Path classes,
    List<Path> libraries,
    Path build,
    Path testClasses) {

  public Path generatedTests() {
    return build.resolve("generated-test-sources").resolve("korat");
  }

  public Path report() {
    return build.resolve("korat").resolve("report.json");
  }

  /** The report as a page. */
  public Path page() {
    return report().resolveSibling("index.html");
  }

  /** Where a check writes its failing tests. No build compiles them. */
  public Path counterexamples() {
    return report().resolveSibling("counterexamples");
  }

  /** Holds the results of shards. */
  public Path shards() {
    return report().resolveSibling("shards");
  }

  /** Holds what unfinished checks have done. */
  public Path progress() {
    return report().resolveSibling("progress");
  }

  /** Holds what a later run of {@code generate} can use again. */
  Path cache() {
    return report().resolveSibling("cache");
  }

  /** Holds what one run needs while it lasts, and the logs of its workers. */
  Path work() {
    return build.resolve("korat").resolve("work");
  }

  List<Path> classpath() {
    return Stream.concat(Stream.of(classes), libraries.stream()).toList();
  }

  /** Whether it has the dependency that finitizations are written against. */
  boolean hasEngine() {
    return libraries.stream().anyMatch(library -> library.toString().contains("korat-engine"));
  }

  SourceFolder sourceFolder() {
    return new SourceFolder(generatedTests(), testClasses, encoding);
  }
}
