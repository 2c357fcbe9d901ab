package dev.korat.plugin.launch;

import dev.korat.plugin.generate.GenerationFailure;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An installed Java.
 *
 * @param java its launcher
 * @param version as 8 or 25
 */
public record Jdk(Path java, int version) {
  private static final int OLDEST = 25;
  private static final Pattern VERSION =
      Pattern.compile("java\\.specification\\.version = (?:1\\.)?(\\d+)");

  /** The one that runs this code. */
  public static Jdk current() throws IOException {
    Path bin = Path.of(System.getProperty("java.home"), "bin");
    return new Jdk(tool(bin, "java").toRealPath(), Runtime.version().feature());
  }

  /** The one that a program such as {@code bin/java} or {@code bin/javac} belongs to. */
  public static Jdk of(Path program) throws GenerationFailure, IOException, InterruptedException {
    Path java = tool(program.toRealPath().resolveSibling(""), "java");
    if (!Files.exists(java)) {
      // The shims of a version manager are links to one program, which goes by their names.
      java = tool(program.toAbsolutePath().resolveSibling(""), "java");
    }
    Jdk current = current();
    if (java.equals(current.java)) {
      return current;
    }
    Process process =
        new ProcessBuilder(java.toString(), "-XshowSettings:properties", "-version")
            .redirectErrorStream(true)
            .start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
    process.waitFor();
    Matcher version = VERSION.matcher(output);
    if (!version.find()) {
      throw new GenerationFailure(
          "%s does not start as a JVM. Correct the toolchain. It said:\n%s"
              .formatted(java, output.strip()));
    }
    return new Jdk(java, Integer.parseInt(version.group(1)));
  }

  /** Whether Korat runs on it, and can read there a module that is compiled for this release. */
  public boolean suits(int release) {
    return version >= Math.max(OLDEST, release)
        && Files.exists(tool(java.resolveSibling(""), "javac"));
  }

  private static Path tool(Path bin, String name) {
    Path onWindows = bin.resolve(name + ".exe");
    return Files.exists(onWindows) ? onWindows : bin.resolve(name);
  }
}
