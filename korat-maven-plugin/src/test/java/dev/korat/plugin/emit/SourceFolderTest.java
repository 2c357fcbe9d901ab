package dev.korat.plugin.emit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceFolderTest {
  @TempDir Path sources;
  @TempDir Path classes;

  @Test
  void leavesAnIdenticalFileUntouched() throws IOException {
    folder().write("a/Same.java", "same");
    folder().write("a/Changed.java", "before");
    FileTime old = FileTime.fromMillis(1_000_000);
    Files.setLastModifiedTime(sources.resolve("a/Same.java"), old);

    folder().write("a/Same.java", "same");
    folder().write("a/Changed.java", "after");

    assertThat(Files.getLastModifiedTime(sources.resolve("a/Same.java"))).isEqualTo(old);
    assertThat(sources.resolve("a/Changed.java")).hasContent("after");
  }

  @Test
  void deletesStaleSourcesWithTheirClassesAndNothingElse() throws IOException {
    folder().write("a/Stale.java", "");
    Path compiled = Files.createDirectory(classes.resolve("a"));
    for (String name : List.of("Stale", "Stale$1", "Stale$In$Ner", "StaleTest", "Kept")) {
      Files.createFile(compiled.resolve(name + ".class"));
    }

    SourceFolder folder = folder();
    folder.write("a/Kept.java", "");
    folder.deleteStale();

    assertThat(sources.resolve("a").toFile().list()).containsExactly("Kept.java");
    assertThat(compiled.toFile().list()).containsExactlyInAnyOrder("StaleTest.class", "Kept.class");
  }

  @Test
  void writesNamesThatTheEncodingLacksAsEscapes() throws IOException {
    folder().write("A.java", "int \u03b1;");
    assertThat(sources.resolve("A.java")).hasContent("int \\u03b1;");
  }

  private SourceFolder folder() {
    return new SourceFolder(sources, classes, StandardCharsets.ISO_8859_1);
  }
}
