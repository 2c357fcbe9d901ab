package dev.korat.plugin.shard;

import dev.korat.engine.model.Job;
import dev.korat.plugin.cache.Digest;
import dev.korat.plugin.fork.WorkerJvm;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Tells whether two runs had the same code. Places and dates play no part, and a folder equals the
 * jar that is made of it, so two machines that build the same sources agree.
 */
public final class CodeDigest {
  /** What a build writes about itself. */
  private static final Pattern BUILD_DATA = Pattern.compile("META-INF/(MANIFEST\\.MF|maven/.*)");

  private CodeDigest() {}

  public static String of(Job.Module module) throws IOException {
    List<String> path = new ArrayList<>(WorkerJvm.classpath());
    path.add(module.contracts());
    path.addAll(module.classes());
    path.addAll(module.libraries());
    Digest digest = new Digest().add(Runtime.version().feature());
    for (String entry : path) {
      digest.addFiles(Path.of(entry), BUILD_DATA.asMatchPredicate());
    }
    return digest.text();
  }
}
