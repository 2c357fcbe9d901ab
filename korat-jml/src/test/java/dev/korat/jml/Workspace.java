package dev.korat.jml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.jml.api.Contracts;
import dev.korat.jml.api.JmlException;
import dev.korat.jml.api.ModuleSources;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A small module on disk, taken through the steps that a build takes. */
final class Workspace {
  private final Path root;
  private final Charset encoding;
  private final Set<String> unspecified = new HashSet<>();

  Workspace(Path root) {
    this(root, UTF_8);
  }

  Workspace(Path root, Charset encoding) {
    this.root = root;
    this.encoding = encoding;
  }

  Workspace write(String path, String text) throws IOException {
    save(root.resolve("src").resolve(path), text, encoding);
    return this;
  }

  /** Names classes that are to get targets without a specification. */
  void name(String... classes) {
    unspecified.addAll(List.of(classes));
  }

  Workspace compile() throws IOException {
    javac(
        root.resolve("src"),
        "-d",
        root.resolve("classes").toString(),
        "-cp",
        root.resolve("classes").toString(),
        "-encoding",
        encoding.name(),
        "-nowarn");
    return this;
  }

  /** A field counts as one that the code leaves at null if its name starts with "unset". */
  Contracts translate() throws IOException, JmlException {
    return ContractCompiler.translate(
        new ModuleSources(
            List.of(root.resolve("src")),
            encoding,
            false,
            List.of(root.resolve("classes")),
            (owner, field) -> field.startsWith("unset"),
            unspecified));
  }

  /** Compiles contracts as the strictest build would, and further sources that use them. */
  URLClassLoader load(Contracts contracts, Map<String, String> users, String release)
      throws IOException {
    for (Map.Entry<String, String> source : contracts.sources().entrySet()) {
      save(root.resolve("generated").resolve(source.getKey()), source.getValue(), UTF_8);
    }
    Path output = Files.createDirectories(root.resolve("test-classes"));
    String classpath = root.resolve("classes") + File.pathSeparator + output;
    javac(
        root.resolve("generated"),
        "-d",
        output.toString(),
        "-cp",
        classpath,
        "--release",
        release,
        "-encoding",
        "US-ASCII",
        "-Xlint:all,-options,-classfile",
        "-Werror");
    for (Map.Entry<String, String> source : users.entrySet()) {
      save(root.resolve("users").resolve(source.getKey()), source.getValue(), UTF_8);
    }
    if (!users.isEmpty()) {
      javac(
          root.resolve("users"),
          "-d",
          output.toString(),
          "-cp",
          classpath,
          "-encoding",
          "UTF-8",
          "-nowarn");
    }
    return new URLClassLoader(
        new URL[] {root.resolve("classes").toUri().toURL(), output.toUri().toURL()},
        ClassLoader.getPlatformClassLoader());
  }

  private static void save(Path file, String text, Charset encoding) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text, encoding);
  }

  private static void javac(Path folder, String... options) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      String[] arguments =
          Stream.of(
                  Stream.of("-proc:none"),
                  Stream.of(options),
                  files.map(Path::toString).filter(file -> file.endsWith(".java")))
              .flatMap(s -> s)
              .toArray(String[]::new);
      ByteArrayOutputStream log = new ByteArrayOutputStream();
      int status = ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments);
      assertThat(status).withFailMessage(() -> log.toString(UTF_8)).isZero();
    }
  }
}
