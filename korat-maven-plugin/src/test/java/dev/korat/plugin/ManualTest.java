package dev.korat.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.plugin.export.Draft;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each example in the manual is an excerpt of something that this build compiles and runs, or of
 * what that gives. In an excerpt, a line of three dots stands for any lines.
 */
class ManualTest {
  private static final Path ROOT = Path.of("..");
  private static final Path PROJECTS = ROOT.resolve("src/it");
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+)\\n(.*?)^```");
  private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:)([^)#]*)#?([^)]*)\\)");

  /** These show output. The text blocks of other pages are diagrams, or depend on the clock. */
  private static final Set<String> WITH_OUTPUT = Set.of("README.md", "tutorial.md");

  private static final List<String> SOURCES = new ArrayList<>();

  @BeforeAll
  static void gatherSources(@TempDir Path folder) throws Exception {
    for (Path root :
        List.of(
            PROJECTS,
            Path.of("src/test/resources"),
            ROOT.resolve("korat-jml/src/test/resources/rules"))) {
      for (Path file : files(root, ".*(\\.java|pom\\.xml)")) {
        SOURCES.add(Files.readString(file));
      }
    }
    Workspace tutorial = new Workspace(folder.resolve("tutorial"), "25", List.of());
    tutorial
        .addAll(PROJECTS.resolve("tutorial/src/main/java/com/acme"))
        .addAll(Path.of("src/test/resources/docs"));
    tutorial.add(
        "Cute.java", Files.readString(Path.of("src/test/resources/solver/solved/Cute.java")));
    run(tutorial);
    run(
        new Workspace(folder.resolve("bug"))
            .addAll(PROJECTS.resolve("quickstart-bug/src/main/java")));

    String tree = "examples/SearchTree.java";
    Workspace exported =
        new Workspace(folder.resolve("export"))
            .add(tree, Files.readString(PROJECTS.resolve("examples/src/main/java").resolve(tree)));
    exported.export(
        new Settings(
            List.of("SearchTree#remove"), List.of(), Limits.NONE, List.of(), 1, false, List.of()),
        new Draft.Choice(true, true));
    SOURCES.addAll(exported.sourcesIn(exported.project().testRoots().get(0)).values());
  }

  private static void run(Workspace module) throws Exception {
    module.generate(Settings.defaults());
    SOURCES.add(module.console());
    SOURCES.addAll(module.generated().values());
    SOURCES.addAll(module.runTests().failures().values());
  }

  static List<Path> pages() throws IOException {
    return Stream.concat(
            Stream.of(ROOT.resolve("README.md")), files(ROOT.resolve("docs"), ".*\\.md").stream())
        .toList();
  }

  private static List<Path> files(Path root, String pattern) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .filter(file ->
              file.toString().matches(pattern)
                  && !root.relativize(file).toString().contains("target"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void itsExamplesAreReal(Path page) throws IOException {
    boolean output = WITH_OUTPUT.contains(page.getFileName().toString());
    assertThat(
            BLOCK
                .matcher(Files.readString(page))
                .results()
                .filter(block -> block.group(1).matches(output ? "java|xml|text" : "java|xml"))
                .map(block -> block.group(2))
                .filter(
                    example -> SOURCES.stream().noneMatch(source -> isExcerpt(example, source))))
        .as("examples that are in no source")
        .isEmpty();
  }

  private static boolean isExcerpt(String example, String source) {
    String text = source.replaceAll("\\s+", " ");
    int at = 0;
    for (String part : example.split("(?m)^\\s*(// )?\\.\\.\\.$", -1)) {
      at = at < 0 ? at : text.indexOf(part.strip().replaceAll("\\s+", " "), at);
    }
    return at >= 0;
  }

  @ParameterizedTest
  @MethodSource("pages")
  void itsLinksLeadSomewhere(Path page) throws IOException {
    for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).as(link.group()).exists();
      if (!link.group(2).isEmpty()) {
        assertThat(Files.readAllLines(target))
            .filteredOn(line -> line.startsWith("#"))
            .map(line ->
                line.replaceAll("^#+ |[^\\w -]", "").replace(' ', '-').toLowerCase(Locale.ROOT))
            .as(link.group())
            .contains(link.group(2));
      }
    }
  }
}
