package dev.korat.plugin.maven;

import java.nio.charset.Charset;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** The compiler plugin, as one project has set it up for its main sources. */
record CompilerPlugin(PluginRun run) {
  private static final String KEY = "org.apache.maven.plugins:maven-compiler-plugin";

  static CompilerPlugin of(MavenProject project, Function<String, @Nullable String> properties) {
    return new CompilerPlugin(PluginRun.first(project.getPlugin(KEY), "compile", properties));
  }

  Charset encoding() {
    return run.value("encoding", "encoding")
        .or(() -> Optional.ofNullable(run.properties().apply("project.build.sourceEncoding")))
        .map(Charset::forName)
        .orElseGet(Charset::defaultCharset);
  }

  /** The Java version that the class files are for; 0 if the POM does not say. */
  int release() {
    return run.value("release", "maven.compiler.release")
        .or(() -> run.value("target", "maven.compiler.target"))
        .filter(version -> version.matches("\\d{1,3}"))
        .map(Integer::valueOf)
        .orElse(0);
  }

  boolean enablesPreview() {
    return run.flag("enablePreview", "maven.compiler.enablePreview")
        || Stream.of("compilerArgs", "compilerArgument")
            .flatMap(element -> run.values(element).stream())
            .anyMatch(argument -> argument.contains("--enable-preview"));
  }

  /** The javac that the POM names by its path. */
  Optional<String> executable() {
    return run.value("executable", "maven.compiler.executable")
        .filter(path -> run.flag("fork", "maven.compiler.fork"));
  }

  Map<String, String> toolchain() {
    return run.map("jdkToolchain");
  }
}
