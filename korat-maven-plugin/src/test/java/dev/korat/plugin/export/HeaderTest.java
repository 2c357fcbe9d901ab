package dev.korat.plugin.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class HeaderTest {
  /** Files like this one are in users' repositories. It must never need a change. */
  private static final String FORMAT_1 =
      """
      // Written by korat:export, which leaves this file alone once it has been edited.
      // korat-export format=1 checksum=9bc70dc796740008 junit=JUPITER target=A#f(I)V
      class A_f_KoratExportedTest {}
      """;

  @Test
  void readsFormatOne() {
    TestFile file = new TestFile("A.java", FORMAT_1);
    assertThat(file.isIntact()).isTrue();
    assertThat(file.field(Header.TARGET)).isEqualTo("A#f(I)V");
  }

  @Test
  void anEditAnywhereCounts() {
    assertThat(new TestFile("A.java", "// Licence\n" + FORMAT_1).isIntact()).isFalse();
    assertThat(new TestFile("A.java", FORMAT_1.replace("#f", "#g")).isIntact()).isFalse();
    assertThat(new TestFile("A.java", FORMAT_1.replace("{}", "{ }")).isIntact()).isFalse();
  }

  @Test
  void aLaterFormatIsLeftAlone() {
    TestFile file = new TestFile("A.java", FORMAT_1.replace("format=1", "format=2"));
    assertThat(file.isIntact()).isFalse();
    assertThat(file.whyLeftAlone()).isEqualTo("a newer Korat wrote it");
  }

  @Test
  void renamingLeavesTheUsersTextAsItIs() {
    assertThat(JavaText.rename("C.f('\"', \"C\\\"C\", b.C.X, CC, C.X); // C", Map.of("C", "D")))
        .isEqualTo("D.f('\"', \"C\\\"C\", b.C.X, CC, D.X); // C");
  }
}
