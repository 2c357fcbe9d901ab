package dev.korat.plugin.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.plugin.RecordingConsole;
import dev.korat.plugin.emit.TestWriter.Written;
import dev.korat.plugin.generate.GenerationFailure;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SurefireTest {
  private static final Written PASSING = new Written(List.of(), List.of("a.Tree_KoratTest"));
  private static final Written VIOLATED =
      new Written(
          List.of("a.Tree_KoratCounterexampleTest#remove_size1_1f4a"), List.of("a.Tree_KoratTest"));

  @TempDir Path base;
  private final RecordingConsole console = new RecordingConsole();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "<includes><include>**/*Test.java</include></includes>",
        "<includes><include>**/*Spec.java</include><include>**/*_Korat*Test.java</include></includes>",
        "<excludes><exclude>**/*IT.java</exclude></excludes>",
        "<groups>${unset}</groups>"
      })
  void acceptsASetUpThatRunsEveryTest(String configuration) throws Exception {
    surefire(Map.of(), configuration).requireRunning(VIOLATED);
    assertThat(console.text()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<includes><include>**/*Tests.java</include></includes>",
        "<excludes><exclude>a/**</exclude></excludes>",
        "<includesFile>includes.txt</includesFile>"
      })
  void refusesPatternsThatMissTheTests(String configuration) throws Exception {
    Files.writeString(base.resolve("includes.txt"), "# specs only\n**/*Spec.java\n");
    Surefire surefire = surefire(Map.of(), configuration);
    assertThatThrownBy(() -> surefire.requireRunning(PASSING))
        .hasMessageContaining("leave out the generated test a.Tree_KoratTest");
  }

  @ParameterizedTest
  @CsvSource({"test, OtherTest", "test, Tree_KoratCounterexampleTest#typo", "groups, fast"})
  void letsAFilterHidePassingTestsButNoViolation(String property, String value) throws Exception {
    Surefire surefire = surefire(Map.of(property, value), "");
    surefire.requireRunning(PASSING);
    assertThat(console.text()).contains(property + "=" + value);

    assertThatThrownBy(() -> surefire.requireRunning(VIOLATED))
        .isInstanceOf(GenerationFailure.class)
        .hasMessageContaining("A contract is violated");
  }

  @ParameterizedTest
  @ValueSource(strings = {"*CounterexampleTest", "Tree_KoratCounterexampleTest#remove_size1_1f4a"})
  void letsTheUserRunOnlyCounterexamples(String filter) throws Exception {
    surefire(Map.of("test", filter), "").requireRunning(VIOLATED);
    assertThat(console.text()).contains("may leave out");
  }

  @Test
  void isSkippedOnlyWhenEveryExecutionIs() throws Exception {
    assertThat(surefire(Map.of("skipTests", "true"), "").isSkipped()).isTrue();
    assertThat(surefire(Map.of("maven.test.skip", "true"), "").isSkipped()).isTrue();
    assertThat(surefire(Map.of(), "<skip>true</skip>").isSkipped()).isTrue();
    assertThat(surefire(Map.of(), "<skip>true</skip>", "").isSkipped()).isFalse();
    assertThat(surefire(Map.of("skipTests", "true"), "<skipTests>false</skipTests>").isSkipped())
        .isFalse();
  }

  @Test
  void failsWhenNoExecutionIsBound() throws Exception {
    assertThatThrownBy(surefire(Map.of())::framework).hasMessageContaining("Nothing would run");
  }

  @ParameterizedTest
  @CsvSource({
    "'', false",
    "<argLine>@{argLine} -ea</argLine>, false",
    "<argLine>-ea</argLine>, true"
  })
  void warnsIfOptionsCannotReachTheTests(String configuration, boolean warns) throws Exception {
    Path file = base.resolve("options.txt");
    surefire(Map.of("argLine", "\"@" + file + "\""), configuration).addOptions(file);
    assertThat(console.text().contains("Put @{argLine} in it")).isEqualTo(warns);
  }

  private Surefire surefire(Map<String, String> properties, String... executions) throws Exception {
    Plugin plugin = new Plugin();
    plugin.setArtifactId("maven-surefire-plugin");
    for (String configuration : executions) {
      PluginExecution execution = new PluginExecution();
      execution.addGoal("test");
      execution.setConfiguration(
          Xpp3DomBuilder.build(
              new StringReader("<configuration>" + configuration + "</configuration>")));
      plugin.addExecution(execution);
    }
    MavenProject project = new MavenProject();
    project.setFile(base.resolve("pom.xml").toFile());
    project.getBuild().addPlugin(plugin);
    return new Surefire(project, properties::get, console);
  }
}
