package dev.korat.jml;

import dev.korat.jml.check.Javac;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The package {@code dev.korat.support}, which this module carries both as source and compiled. */
final class SupportSources {
  private static final String FOLDER = "dev/korat/support";

  private SupportSources() {}

  static boolean has(String path) {
    return path.startsWith(FOLDER + "/");
  }

  /** The files by relative path, without the annotations that would need a library. */
  static SortedMap<String, String> read() throws IOException {
    SortedMap<String, String> sources = new TreeMap<>();
    files(".java")
        .forEach((path, bytes) ->
            sources.put(
                path,
                new String(bytes, StandardCharsets.UTF_8)
                    .replace("\r\n", "\n")
                    .replaceAll(
                        "import org\\.jspecify.*\n|(?<=\\w) @Nullable (?=\\[)|@Nullable\\s*", "")));
    return sources;
  }

  /** To compile them anew would take longer than all the contracts of a small module. */
  static void copyClassesTo(Path root) throws IOException {
    Files.createDirectories(root.resolve(FOLDER));
    for (Map.Entry<String, byte[]> file : files(".class").entrySet()) {
      Files.write(root.resolve(file.getKey()), file.getValue());
    }
  }

  private static Map<String, byte[]> files(String extension) throws IOException {
    Path location = Javac.ownLocation();
    Map<String, byte[]> contents = new TreeMap<>();
    try (FileSystem jar = Files.isDirectory(location) ? null : FileSystems.newFileSystem(location);
        Stream<Path> files =
            Files.list(jar == null ? location.resolve(FOLDER) : jar.getPath(FOLDER))) {
      for (Path file : files.toList()) {
        String name = file.getFileName().toString();
        if (name.endsWith(extension) && !name.startsWith("package-info")) {
          contents.put(FOLDER + "/" + name, Files.readAllBytes(file));
        }
      }
    }
    return contents;
  }
}
