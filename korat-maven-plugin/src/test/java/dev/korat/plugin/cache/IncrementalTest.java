package dev.korat.plugin.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.plugin.RecordingConsole;
import dev.korat.plugin.Workspace;
import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.generate.Generator;
import dev.korat.plugin.report.Covered;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.codehaus.plexus.util.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a build does again. {@link RandomEditsTest} shows that it is enough. */
class IncrementalTest {
  @TempDir static Path built;
  @TempDir Path folder;

  @BeforeAll
  static void buildOnce() throws Exception {
    Sample.build(new Workspace(built), Map.of());
  }

  private Workspace copy() throws IOException {
    FileUtils.copyDirectoryStructure(built.toFile(), folder.toFile());
    return new Workspace(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          twice       | 1 | Client.doubled(int)
          post        | 1 | Client.doubled(int)
          extraClause | 1 | Client.doubled(int)
          lambda      | 1 | Client.capped(int)
          negate      | 1 | Client.not(boolean)
          inherited   | 2 | Circle.corners(), Oval.corners()
          clear       | 1 | Uses.length(Box)
          colours     | 1 | Paint.rank(Colour)
          table       | 1 | Uses.cell(boolean)
          resource    | 1 | Uses.letter()
          """)
  void searchesOnlyTheTargetsThatReachAnEdit(String part, int count, String targets)
      throws Exception {
    Workspace module = copy();
    Sample.build(module, Map.of(part, Sample.VARIANTS.get(part).get(1)));

    assertThat(module.console())
        .containsPattern(
            "Searching " + count + " of \\d+ targets again: " + Pattern.quote(targets + "."));
  }

  @Test
  void searchesAgainWhenAnotherClassBeginsToAssignAField() throws Exception {
    Workspace module =
        new Workspace(folder)
            .add(
                "Bag.java",
                """
                class Bag {
                  java.util.List<Integer> items = new java.util.ArrayList<>();
                  boolean hidden;
                  void add(int item) { items.add(item); }
                  //@ ensures \\result == items.size();
                  int count() { return hidden ? 0 : items.size(); }
                }
                """)
            .add("Shop.java", "class Shop { void use(Bag bag) {} }");
    assertThat(module.generate(Sample.SETTINGS).with(TargetReport.Status.VIOLATED)).isEmpty();

    module.add("Shop.java", "class Shop { void use(Bag bag) { bag.hidden = true; } }");

    assertThat(module.generate(Sample.SETTINGS).with(TargetReport.Status.VIOLATED)).hasSize(1);
  }

  @Test
  void searchesNothingWhenLinesOnlyMove() throws Exception {
    Workspace module = copy();
    Sample.build(module, Map.of("header", "\n\n"));

    assertThat(module.console()).contains("none is searched again");
    Covered.Source client =
        Report.read(module.project().report()).sources().stream()
            .filter(source -> source.file().endsWith("Client.java"))
            .findFirst()
            .orElseThrow();
    assertThat(client.covered()).contains(6);
  }

  @Test
  void anUnchangedBuildTouchesNoFileAndSaysTheSame() throws Exception {
    Workspace first = copy();
    Sample.build(first, Map.of("negate", "flag"));
    Map<Path, FileTime> before = dates();
    Workspace second = new Workspace(folder);

    Report report =
        new Generator(
                second.project(), Sample.SETTINGS, () -> Framework.JUPITER, new RecordingConsole())
            .run();

    assertThat(dates()).isEqualTo(before);
    assertThat(report.with(TargetReport.Status.VIOLATED))
        .map(TargetReport::name)
        .containsExactly("Client.not(boolean)");
  }

  @Test
  void anUnchangedBuildFailsAsTheLastOneDid() throws Exception {
    Workspace module =
        new Workspace(folder)
            .add(
                "Quit.java",
                "class Quit {\n//@ ensures true;\nstatic void f() { System.exit(1); } }");
    for (int run = 0; run < 2; run++) {
      assertThatThrownBy(() -> module.generate(Sample.SETTINGS))
          .hasMessageContaining("tried to exit");
    }
    assertThat(module.console()).contains("Nothing has changed");
  }

  @Test
  void trustsNothingThatAKilledBuildLeftHalfWritten() throws Exception {
    Workspace module = copy();
    Sample.build(module, Map.of());
    Map<String, String> whole = Sample.outputs(module);

    for (String part : List.of("generated-test-sources", "korat/report.json", "korat")) {
      try (Stream<Path> files = Files.walk(folder.resolve("target").resolve(part))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          byte[] bytes = Files.readAllBytes(file);
          Files.write(file, Arrays.copyOf(bytes, bytes.length / 2));
        }
      }
      Sample.build(module, Map.of());
      assertThat(Sample.outputs(module)).as(part).isEqualTo(whole);
    }
  }

  @Test
  void searchesAgainWhenALibraryClassThatItUsesChanges() throws Exception {
    Workspace library = new Workspace(folder.resolve("library"));
    library.add("Used.java", "public class Used { public static int one() { return 1; } }");
    library.add("Unused.java", "class Unused {}").compile();
    Workspace module =
        new Workspace(folder.resolve("module"), "8", List.of(library.project().classes()));
    module.add(
        "A.java", "class A {\n//@ ensures \\result == 1;\nstatic int f() { return Used.one(); } }");
    module.generate(Sample.SETTINGS);

    library.add("Unused.java", "class Unused { int field; }").compile();
    assertThat(module.generate(Sample.SETTINGS).with(TargetReport.Status.PASSED)).hasSize(1);
    assertThat(module.console()).contains("none is searched again");

    library
        .add("Used.java", "public class Used { public static int one() { return 2; } }")
        .compile();
    assertThat(module.generate(Sample.SETTINGS).with(TargetReport.Status.VIOLATED)).hasSize(1);
  }

  @Test
  void aLiteralThatLooksLikeAPlaceIsNoPlace() throws Exception {
    String source =
        "class A {\n//@ ensures \\result.equals(\"A.java:%d\");\nstatic String f() { return \"A.java:1\"; } }";
    Workspace module = new Workspace(folder);
    module.add("A.java", source.formatted(1)).generate(Sample.SETTINGS);

    Report report = module.add("A.java", source.formatted(2)).generate(Sample.SETTINGS);

    assertThat(report.with(TargetReport.Status.VIOLATED)).hasSize(1);
  }

  private Map<Path, FileTime> dates() throws IOException {
    Map<Path, FileTime> dates = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList()) {
        dates.put(file, Files.getLastModifiedTime(file));
      }
    }
    return dates;
  }
}
