package dev.korat.plugin.emit;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A folder of sources that Korat writes, brought up to date with as few changes as possible: one
 * touched file makes Maven recompile every test.
 */
public final class SourceFolder {
  private final Path sources;
  private final Path classes;
  private final Charset encoding;
  private final Set<Path> current = new HashSet<>();

  /** The classes folder is where the sources are compiled to. */
  public SourceFolder(Path sources, Path classes, Charset encoding) {
    this.sources = sources;
    this.classes = classes;
    this.encoding = encoding;
  }

  /** Writes a source file, unless it is there already. */
  public void write(String relativePath, String source) throws IOException {
    Path file = sources.resolve(relativePath);
    current.add(file);
    byte[] content = ascii(source).getBytes(encoding);
    if (!Files.isRegularFile(file) || !Arrays.equals(Files.readAllBytes(file), content)) {
      Files.createDirectories(Objects.requireNonNull(file.getParent()));
      Files.write(file, content);
    }
  }

  /** Whether anything has that path, if only on a file system that ignores case. */
  public boolean has(String relativePath) {
    return Files.exists(sources.resolve(relativePath), LinkOption.NOFOLLOW_LINKS);
  }

  /** Deletes each source that was not just written, and its classes, which Surefire would run. */
  public void deleteStale() throws IOException {
    delete(
        filesIn(sources).stream()
            .filter(file -> !current.contains(file))
            .map(file -> sources.relativize(file).toString())
            .toList());
  }

  /** Deletes sources, given by their relative paths, and their classes. */
  public void delete(List<String> relativePaths) throws IOException {
    if (relativePaths.isEmpty()) {
      return;
    }
    Set<String> stale = new HashSet<>();
    for (String path : relativePaths) {
      stale.add(sources.relativize(sources.resolve(path)).toString().replaceFirst("\\.java$", ""));
    }
    // Classes go first: after an interruption, the source is what tells that a class is ours.
    for (Path file : filesIn(classes)) {
      String name = classes.relativize(file).toString();
      if (name.endsWith(".class") && isCompiledFrom(name.replaceFirst("\\.class$", ""), stale)) {
        Files.delete(file);
      }
    }
    for (String path : relativePaths) {
      Files.delete(sources.resolve(path));
    }
  }

  private static boolean isCompiledFrom(String className, Set<String> sourceNames) {
    int nested = className.lastIndexOf('$');
    return sourceNames.contains(className)
        || (nested > 0 && isCompiledFrom(className.substring(0, nested), sourceNames));
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  /** Unicode escapes mean the same anywhere in Java source, and every encoding can hold them. */
  public static String ascii(String source) {
    StringBuilder text = new StringBuilder(source.length());
    for (int i = 0; i < source.length(); i++) {
      char c = source.charAt(i);
      if (c < 0x80) {
        text.append(c);
      } else {
        text.append("\\u%04x".formatted((int) c));
      }
    }
    return text.toString();
  }
}
