package dev.korat.plugin.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.plugin.RecordingConsole;
import dev.korat.plugin.Workspace;
import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.generate.Limits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A class file from a Java that ASM or the JDK does not know yet. */
class NewClassFilesTest {
  private static final int FUTURE = 99;
  private static final String PLAIN = "class A { /*@ ensures true; @*/ static void f() {} }";

  @TempDir Path folder;
  private final RecordingConsole console = new RecordingConsole();

  @ParameterizedTest
  @ValueSource(strings = {PLAIN, "class A { Object o; /*@ invariant o != this; @*/ }"})
  void namesAClassOfTheModuleThatAsmCannotRead(String source) throws Exception {
    Workspace module = new Workspace(folder).add("A.java", source).compile();
    Path file = module.project().classes().resolve("A.class");
    moveTo(FUTURE, file);

    assertThatThrownBy(() -> generate(module))
        .isInstanceOf(GenerationFailure.class)
        .hasMessageStartingWith(file + " is compiled for Java 99")
        .hasMessageContaining("Use a newer Korat");
  }

  @Test
  void advisesAToolchainForAClassThatOnlyTheJdkCannotRead() throws Exception {
    Workspace module = new Workspace(folder).add("A.java", PLAIN).compile();
    moveTo(Runtime.version().feature() + 1, module.project().classes().resolve("A.class"));

    assertThatThrownBy(() -> generate(module)).hasMessageContaining("select one as the toolchain");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class A { /*@ ensures \\result == Lib.one(); @*/ static int f() { return 1; } }",
        "class A { /*@ ensures true; @*/ static void f(Lib lib) {} }",
        "class A { /*@ ensures \\result == 1; @*/ static int f() { return Lib.one(); } }",
        "class A { /*@ ensures \\result == 1; @*/ static int f() { return Via.one(); } }"
      })
  void namesAClassOfADependency(String source) throws Exception {
    Path library =
        new Workspace(folder.resolve("library"))
            .add("Lib.java", "public class Lib { public static int one() { return 1; } }")
            .add("Via.java", "public class Via { public static int one() { return Lib.one(); } }")
            .compile()
            .project()
            .classes();
    Workspace module = new Workspace(folder, "8", List.of(library)).add("A.java", source).compile();
    moveTo(FUTURE, library.resolve("Lib.class"));

    assertThatThrownBy(() -> generate(module))
        .isInstanceOf(GenerationFailure.class)
        .hasMessageContaining("Lib.class is compiled for Java 99");
  }

  @Test
  void ignoresWhatAMultiReleaseModuleHasForALaterJava() throws Exception {
    Workspace module =
        new Workspace(folder)
            .add(
                "A.java",
                "class A { interface I {} class B implements I {} /*@ ensures true; @*/ static void f(I i) {} }")
            .compile();
    Path classes = module.project().classes();
    Path versions = Files.createDirectories(classes.resolve("META-INF/versions/" + FUTURE));
    moveTo(FUTURE, Files.copy(classes.resolve("A.class"), versions.resolve("A.class")));

    generate(module);

    assertThat(console.text()).contains("1 passed");
  }

  private void generate(Workspace module) throws Exception {
    new Goal.Generate(Workspace.settings(new Limits(1, null, null)))
        .runHere(module.project(), () -> Framework.JUPITER, console);
  }

  private static void moveTo(int java, Path classFile) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(classFile));
    Files.write(classFile, bytes.putChar(6, (char) (java + 44)).array());
  }
}
