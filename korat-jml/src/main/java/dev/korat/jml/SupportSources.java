package dev.korat.jml;

import dev.korat.jml.check.Javac;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The source of {@code dev.korat.support}, which this module carries as resources. */
final class SupportSources {
  private static final String FOLDER = "dev/korat/support";

  private SupportSources() {}

  /** The files by relative path, without the annotations that would need a library. */
  static SortedMap<String, String> read() throws IOException {
    Path location = Javac.ownLocation();
    if (Files.isDirectory(location)) {
      return read(location.resolve(FOLDER));
    }
    try (FileSystem jar = FileSystems.newFileSystem(location)) {
      return read(jar.getPath(FOLDER));
    }
  }

  private static SortedMap<String, String> read(Path folder) throws IOException {
    SortedMap<String, String> sources = new TreeMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file :
          files
              .filter(f -> f.toString().endsWith(".java") && !f.endsWith("package-info.java"))
              .toList()) {
        String text = Files.readString(file).replace("\r\n", "\n");
        sources.put(
            FOLDER + "/" + file.getFileName(),
            text.replaceAll(
                "import org\\.jspecify.*\n|(?<=\\w) @Nullable (?=\\[)|@Nullable\\s*", ""));
      }
    }
    return sources;
  }
}
