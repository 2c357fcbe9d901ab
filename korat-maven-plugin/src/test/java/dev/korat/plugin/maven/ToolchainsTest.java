package dev.korat.plugin.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.plugin.RecordingConsole;
import dev.korat.plugin.launch.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The JDKs here are scripts that only tell their version. */
@DisabledOnOs(OS.WINDOWS)
class ToolchainsTest {
  @TempDir Path folder;
  private final RecordingConsole console = new RecordingConsole();

  @Test
  void usesTheJdkOfMavenInSilenceIfThereIsNoOther() throws Exception {
    assertThat(choose(Map.of())).isEqualTo(Jdk.current());
    assertThat(console.text()).isEmpty();
  }

  @Test
  void prefersTheJdkOfTheTests() throws Exception {
    assertThat(choose(Map.of("jvm", jdk("90", "java", "javac"))).version()).isEqualTo(90);
  }

  @Test
  void usesTheJdkOfMavenIfThatOfTheTestsIsTooOldOrHasNoCompiler() throws Exception {
    assertThat(choose(Map.of("jvm", jdk("1.8", "java", "javac")))).isEqualTo(Jdk.current());
    assertThat(choose(Map.of("jvm", jdk("90", "java")))).isEqualTo(Jdk.current());
    assertThat(choose(Map.of("jvm", jdk("24", "java", "javac")))).isEqualTo(Jdk.current());
    assertThat(console.text()).contains("The tests run on Java 8", "The tests run on Java 90");
  }

  @Test
  void usesTheJdkOfTheCompilerOnlyIfNoOtherCanLoadTheClasses() throws Exception {
    String javac = jdk("90", "javac", "java");

    assertThat(choose(compiledBy(javac, "25"))).isEqualTo(Jdk.current());
    assertThat(choose(compiledBy(javac, "90")).version()).isEqualTo(90);
  }

  @Test
  void quotesALauncherThatIsNoJvm() {
    assertThatThrownBy(() -> choose(Map.of("jvm", jdk("broken", "java"))))
        .hasMessageContaining("does not start as a JVM")
        .hasMessageContaining("= broken");
  }

  private static Map<String, String> compiledBy(String javac, String release) {
    return Map.of(
        "maven.compiler.fork",
        "true",
        "maven.compiler.executable",
        javac,
        "maven.compiler.release",
        release);
  }

  /** Returns the path of the first tool. */
  private String jdk(String version, String... tools) throws IOException {
    for (String tool : tools) {
      Path script = Files.createDirectories(folder.resolve(version)).resolve(tool);
      Files.writeString(script, "#!/bin/sh\necho java.specification.version = " + version + "\n");
      assertThat(script.toFile().setExecutable(true)).isTrue();
    }
    return folder.resolve(version).resolve(tools[0]).toString();
  }

  private Jdk choose(Map<String, String> properties) throws Exception {
    PluginExecution execution = new PluginExecution();
    execution.addGoal("test");
    Plugin surefire = new Plugin();
    surefire.setArtifactId("maven-surefire-plugin");
    surefire.addExecution(execution);
    MavenProject project = new MavenProject();
    project.getBuild().addPlugin(surefire);
    return new Toolchains(new NoToolchains(), null, console)
        .choose(
            new Surefire(project, properties::get, console),
            CompilerPlugin.of(project, properties::get));
  }

  private static final class NoToolchains implements ToolchainManager {
    @Override
    public Toolchain getToolchainFromBuildContext(String type, MavenSession session) {
      return null;
    }

    @Override
    public List<Toolchain> getToolchains(
        MavenSession session, String type, Map<String, String> requirements) {
      return List.of();
    }
  }
}
