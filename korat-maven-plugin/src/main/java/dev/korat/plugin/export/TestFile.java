package dev.korat.plugin.export;

import dev.korat.plugin.emit.SourceFolder;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Java file among the test sources, whoever wrote it, or one that is about to be there. */
final class TestFile {
  private final String path;
  private final String text;
  private final Optional<Header> header;
  private @Nullable Set<String> words;

  /** The path is relative to the source root, and has forward slashes. */
  TestFile(String path, String text) {
    this.path = path;
    // A checkout may change the line ends.
    this.text = text.replace("\r\n", "\n");
    this.header = Header.in(this.text);
  }

  static TestFile signed(String path, Map<String, String> fields, String source) {
    return new TestFile(path, Header.sign(fields, source));
  }

  /** The files of a source root whose names pass a test, by path. */
  static SortedMap<String, TestFile> in(Path root, Charset encoding, Predicate<String> name)
      throws IOException {
    SortedMap<String, TestFile> files = new TreeMap<>();
    if (!Files.isDirectory(root)) {
      return files;
    }
    try (Stream<Path> all = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : all.filter(each -> each.toString().endsWith(".java")).toList()) {
        if (name.test(file.getFileName().toString()) && Files.isRegularFile(file)) {
          String path = root.relativize(file).toString().replace(File.separatorChar, '/');
          files.put(path, new TestFile(path, new String(Files.readAllBytes(file), encoding)));
        }
      }
    }
    return files;
  }

  String path() {
    return path;
  }

  String text() {
    return text;
  }

  /** Empty, or ending in a slash. */
  String folder() {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  String className() {
    return path.substring(0, path.length() - ".java".length()).replace('/', '.');
  }

  boolean hasHeader() {
    return header.isPresent();
  }

  /** Whether export wrote it just so. No other file may be replaced or deleted. */
  boolean isIntact() {
    return header.filter(Header::intact).isPresent();
  }

  /** A field of its header; empty if it has none. */
  String field(String key) {
    return header.map(known -> known.fields().get(key)).orElse("");
  }

  boolean isTest() {
    return !field(Header.TARGET).isEmpty();
  }

  /** Whether both were the same when they were written, though one may have been edited since. */
  boolean beganAs(TestFile other) {
    return header.map(Header::checksum).equals(other.header.map(Header::checksum));
  }

  Set<String> words() {
    if (words == null) {
      words = JavaText.words(text);
    }
    return words;
  }

  /** Whether it names the other's class. In doubt it does, which only keeps a file longer. */
  boolean uses(TestFile other) {
    String name = other.className().substring(other.folder().length());
    return !path.equals(other.path)
        && words().contains(SourceFolder.ascii(name))
        && (folder().equals(other.folder()) || text.contains(other.folder().replace('/', '.')));
  }

  /** Why a file that is not intact is left alone. */
  String whyLeftAlone() {
    if (header.isEmpty()) {
      return "export did not write it";
    }
    return header.get().format() > Header.FORMAT ? "a newer Korat wrote it" : "it has been edited";
  }
}
