package dev.korat.plugin.shard;

import dev.korat.engine.model.Job;
import dev.korat.plugin.fork.WorkerJvm;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * Tells whether two runs had the same code. Places and dates play no part, and a folder equals the
 * jar that is made of it, so two machines that build the same sources agree.
 */
public final class CodeDigest {
  /** What a build writes about itself. */
  private static final Pattern BUILD_DATA =
      Pattern.compile("META-INF/(MANIFEST\\.MF|maven/.*)|.*/");

  private CodeDigest() {}

  public static String of(Job.Module module) throws IOException {
    List<String> path = new ArrayList<>(WorkerJvm.classpath());
    path.add(module.contracts());
    path.addAll(module.classes());
    path.addAll(module.libraries());
    MessageDigest digest = sha256();
    digest.update((byte) Runtime.version().feature());
    for (String entry : path) {
      Map<String, Long> files = checksums(Path.of(entry));
      files.keySet().removeIf(BUILD_DATA.asMatchPredicate());
      digest.update(files.toString().getBytes(StandardCharsets.UTF_8));
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  private static Map<String, Long> checksums(Path entry) throws IOException {
    Map<String, Long> checksums = new TreeMap<>();
    if (Files.isDirectory(entry)) {
      try (Stream<Path> files = Files.walk(entry)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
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
    return checksums;
  }

  private static long checksum(Path file) throws IOException {
    CRC32 checksum = new CRC32();
    checksum.update(Files.readAllBytes(file));
    return checksum.getValue();
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
