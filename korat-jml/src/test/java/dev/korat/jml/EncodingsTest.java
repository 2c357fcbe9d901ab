package dev.korat.jml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.jml.api.JmlException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A file gives the same contract however it was saved, or an error that names the cause. */
class EncodingsTest {
  private static final String PLAIN = "class A { static String f() { return null; } }";
  private static final String SOURCE =
      """
      class A {
        /*@ ensures \\result.equals("caf\u00e9")
          @     || \\result.isEmpty();
          @*/
        static String f() { return ""; }
      }
      """;

  @TempDir Path folder;

  @Test
  void lineEndsAndAByteOrderMarkChangeNothing() throws Exception {
    Workspace module = new Workspace(folder).write("A.java", SOURCE).compile();
    Map<String, String> clean = module.translate().sources();

    for (String text :
        new String[] {
          SOURCE.replace("\n", "\r\n"), SOURCE.replace('\n', '\r'), "\ufeff" + SOURCE
        }) {
      assertThat(module.write("A.java", text).translate().sources()).isEqualTo(clean);
    }
    Workspace latin = new Workspace(folder, StandardCharsets.ISO_8859_1).write("A.java", SOURCE);
    assertThat(latin.translate().sources()).isEqualTo(clean);
  }

  @ParameterizedTest
  @CsvSource({"A.java, ISO-8859-1", "A.jml, ISO-8859-1", "A.jml, UTF-16", "A.jml, UTF-16LE"})
  void namesAFileInAnotherEncoding(String file, Charset encoding) throws Exception {
    Workspace module = new Workspace(folder).write("A.java", PLAIN).compile();
    new Workspace(folder, encoding).write(file, SOURCE);

    assertThatThrownBy(module::translate)
        .isInstanceOf(JmlException.class)
        .hasMessageContaining(file + ":")
        .hasMessageContaining("not in the module's encoding");
  }

  @Test
  void aStrayByteOutsideTheJmlDoesNoHarm() throws Exception {
    Workspace module = new Workspace(folder).write("A.java", PLAIN).compile();
    new Workspace(folder, StandardCharsets.ISO_8859_1)
        .write("A.java", "//@author Ren\u00e9\n" + SOURCE.replace('\u00e9', 'e'));

    assertThat(module.translate().targets()).hasSize(1);
  }
}
