package dev.korat.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles folders of sources, as the build of a strict user would. */
public final class Javac {
  public static final List<String> STRICT_JAVA_8 = strict("8");

  private Javac() {}

  public static List<String> strict(String release) {
    return List.of("--release", release, "-Xlint:all,-options,-path", "-Werror");
  }

  /** The classes of this test run, JUnit among them. */
  public static List<Path> ownClasspath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(Path::of)
        .toList();
  }

  public static void compile(Path sources, Path output, List<Path> classpath, List<String> options)
      throws IOException {
    List<String> arguments = new ArrayList<>(options);
    arguments.addAll(List.of("-g", "-proc:none", "-encoding", "UTF-8", "-d", output.toString()));
    arguments.add("-cp");
    arguments.add(
        classpath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    try (Stream<Path> files = Files.walk(sources)) {
      files.map(Path::toString).filter(file -> file.endsWith(".java")).forEach(arguments::add);
    }
    StringWriter messages = new StringWriter();
    PrintWriter out = new PrintWriter(messages);
    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(out, out, arguments.toArray(String[]::new));
    assertThat(status).as("exit status of javac, which said:%n%s", messages).isZero();
  }
}
