package dev.korat.plugin.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.plugin.generate.GenerationFailure;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MavenModuleTest {
  @TempDir Path generated;
  @TempDir Path handWritten;
  private final MavenProject project = new MavenProject();
  private final MavenModule module = new MavenModule(project, null);

  @Test
  void addsTheGeneratedTestsOnceEvenIfTheGoalRunsTwice() throws Exception {
    Files.createFile(generated.resolve("TreeContract.java"));
    module.addTestSources(generated);
    module.addTestSources(generated);

    assertThat(project.getTestCompileSourceRoots()).containsExactly(generated.toString());
  }

  @Test
  void namesATestClassThatClashesWithAGeneratedOne() throws Exception {
    Files.createFile(generated.resolve("TreeContract.java"));
    Path own = Files.createFile(handWritten.resolve("TreeContract.java"));
    project.addTestCompileSourceRoot(handWritten.toString());

    assertThatThrownBy(() -> module.addTestSources(generated))
        .isInstanceOf(GenerationFailure.class)
        .hasMessageStartingWith(own + " has the name of a generated class");
  }

  @Test
  void refusesTestsThatAreAnotherJavaModule(@TempDir Path main) throws Exception {
    Files.createFile(generated.resolve("TreeContract.java"));
    project.addCompileSourceRoot(main.toString());
    project.addTestCompileSourceRoot(handWritten.toString());
    Files.writeString(
        main.resolve("module-info.java"), "/** The module of trees. */ module a.b {}");
    Files.writeString(handWritten.resolve("module-info.java"), "open module a.b {}");
    module.addTestSources(generated);

    Files.writeString(handWritten.resolve("module-info.java"), "open module a.b.test {}");
    assertThatThrownBy(() -> module.addTestSources(generated))
        .hasMessageContaining("a Java module of their own, a.b.test,");
  }

  @Test
  void leavesNoTestRootOfANamedModuleMissing(@TempDir Path main) throws Exception {
    Files.createFile(generated.resolve("TreeContract.java"));
    project.addCompileSourceRoot(main.toString());
    project.addTestCompileSourceRoot(handWritten.resolve("java").toString());
    module.addTestSources(generated);
    assertThat(handWritten).isEmptyDirectory();

    Files.writeString(main.resolve("module-info.java"), "module a.b {}");
    module.addTestSources(generated);
    assertThat(handWritten.resolve("java")).isDirectory();
  }

  @Test
  void saysToCompileFirst() {
    project.getBuild().setOutputDirectory(generated.resolve("classes").toString());
    assertThatThrownBy(module::requireCompiled).hasMessageContaining("mvn compile korat:generate");
  }
}
