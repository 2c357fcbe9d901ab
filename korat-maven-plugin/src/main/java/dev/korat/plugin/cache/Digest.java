package dev.korat.plugin.cache;

import dev.korat.engine.model.Question;
import dev.korat.jml.api.Contracts;
import dev.korat.plugin.fork.WorkerJvm;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A hash of texts, bytes and the content of files. Places and dates of files play no part. */
public final class Digest {
  private final MessageDigest hash;

  public Digest() {
    try {
      hash = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Starts with all that a result owes to Korat and to the JDK. */
  public static Digest ofTools() throws IOException {
    Digest digest = new Digest().add(Runtime.version()).add(System.getProperty("java.vendor"));
    for (Class<?> type : List.of(Digest.class, Question.class, Contracts.class)) {
      digest.addFiles(Path.of(WorkerJvm.location(type)));
    }
    return digest;
  }

  /** Adds an object as its {@code toString} gives it. */
  public Digest add(@Nullable Object value) {
    String text = String.valueOf(value);
    // UTF-8 would turn all lone surrogates into one character.
    ByteBuffer bytes = ByteBuffer.allocate(Character.BYTES * text.length());
    bytes.asCharBuffer().put(text);
    return addBytes(bytes.array());
  }

  Digest addBytes(byte[] bytes) {
    hash.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
    hash.update(bytes);
    return this;
  }

  /** Adds a file, or the names and contents in a folder. A folder equals the jar made of it. */
  public Digest addFiles(Path entry) throws IOException {
    return addFiles(entry, name -> false);
  }

  /** The same, without the files whose relative names are to be ignored. */
  public Digest addFiles(Path entry, Predicate<String> ignored) throws IOException {
    Map<String, Long> checksums = new TreeMap<>();
    if (Files.isDirectory(entry)) {
      try (Stream<Path> files =
          Files.find(
              entry,
              Integer.MAX_VALUE,
              (file, kind) -> kind.isRegularFile(),
              FileVisitOption.FOLLOW_LINKS)) {
        for (Path file : files.toList()) {
          checksums.put(
              entry.relativize(file).toString().replace(File.separatorChar, '/'), checksum(file));
        }
      }
    } else if (Files.exists(entry)) {
      try (ZipFile jar = new ZipFile(entry.toFile())) {
        jar.stream().forEach(file -> checksums.put(file.getName(), file.getCrc()));
      } catch (ZipException e) {
        checksums.put("", checksum(entry));
      }
    }
    checksums.keySet().removeIf(ignored.or(name -> name.endsWith("/")));
    return add(checksums);
  }

  public Digest addFiles(List<Path> entries) throws IOException {
    for (Path entry : entries) {
      addFiles(entry);
    }
    return this;
  }

  private static long checksum(Path file) throws IOException {
    try (var in = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
      in.transferTo(OutputStream.nullOutputStream());
      return in.getChecksum().getValue();
    }
  }

  /** Ends the digest. */
  public String text() {
    return HexFormat.of().formatHex(hash.digest());
  }
}
