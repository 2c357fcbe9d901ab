package dev.korat.engine.analysis;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/**
 * Opens class files, and explains in an {@link UnsupportedClassVersionError} one that is too new.
 */
public final class ClassFormat {
  private static final int HEADER_BYTES = 8;
  private static final int MAJOR_VERSION_OFFSET = 6;
  private static final int MAJOR_VERSION_OF_JAVA_0 = 44;

  private ClassFormat() {}

  /** The place of the file is for the message. */
  public static ClassReader reader(byte[] bytes, @Nullable Object place) {
    try {
      return new ClassReader(bytes);
    } catch (IllegalArgumentException e) {
      if (!String.valueOf(e.getMessage()).startsWith("Unsupported class file")) {
        throw e;
      }
      throw new UnsupportedClassVersionError(
          ("%s is compiled for Java %d, which Korat's ASM cannot read. Use a newer Korat, or give"
                  + " the plugin newer <dependencies> on asm, asm-tree, asm-analysis and"
                  + " asm-commons of org.ow2.asm, or compile for an older release.")
              .formatted(place, javaVersion(bytes)));
    }
  }

  /** Fails unless both ASM and this JVM know the format of every class of a module. */
  public static void requireKnown(Path folder) throws IOException {
    int running = Runtime.version().feature();
    for (Path file : filesIn(folder)) {
      int java;
      try (InputStream in = Files.newInputStream(file)) {
        java = javaVersion(in.readNBytes(HEADER_BYTES));
      }
      if (java >= running) {
        reader(Files.readAllBytes(file), file);
      }
      if (java > running) {
        throw new UnsupportedClassVersionError(
            ("%s is compiled for Java %d, and Korat runs on JDK %d. Run Maven on JDK %2$d or later,"
                    + " or select one as the toolchain.")
                .formatted(file, java, running));
      }
    }
  }

  /** Leaves out what a multi-release module has for other JDKs, which may be newer. */
  static List<Path> filesIn(Path folder) throws IOException {
    Path versions = folder.resolve("META-INF");
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> file.toString().endsWith(".class"))
          .filter(file -> !file.startsWith(versions) && !file.endsWith("module-info.class"))
          .sorted()
          .toList();
    }
  }

  private static int javaVersion(byte[] bytes) {
    return bytes.length < HEADER_BYTES
        ? 0
        : ByteBuffer.wrap(bytes).getChar(MAJOR_VERSION_OFFSET) - MAJOR_VERSION_OF_JAVA_0;
  }
}
