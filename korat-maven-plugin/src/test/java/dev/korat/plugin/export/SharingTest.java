package dev.korat.plugin.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SharingTest {
  private static final TestFile OLD_SUPPORT = support(1, "old").get(0);
  private static final TestFile USER = new TestFile("a/Mine.java", "import exported1.Build;");

  @Test
  void theSupportCodeOfAnEarlierReleaseStaysWhileATestNeedsIt() {
    assertThat(sharing(OLD_SUPPORT).support(n -> support(n, "new"))).isEqualTo(1);
    assertThat(sharing(OLD_SUPPORT, USER).support(n -> support(n, "old"))).isEqualTo(1);
    assertThat(sharing(OLD_SUPPORT, USER).support(n -> support(n, "new"))).isEqualTo(2);
  }

  @Test
  void factoriesThatAStayingTestCallsAreKept() {
    TestFile old = inputs(1, "leaf", "node");
    Sharing sharing = sharing(old, new TestFile("Mine.java", "Inputs1.leaf()"));

    assertThat(sharing.inputs(n -> inputs(n, "node"))).isSameAs(old);
    assertThat(
            sharing(old, new TestFile("Mine.java", "Inputs1.leaf()"))
                .inputs(n -> inputs(n, "tree"))
                .path())
        .isEqualTo("Inputs2.java");
  }

  private static Sharing sharing(TestFile... files) {
    return new Sharing(
        Stream.of(files).collect(Collectors.toMap(TestFile::path, file -> file)),
        Stream.of(files).filter(file -> !file.isIntact()).toList());
  }

  private static List<TestFile> support(int version, String text) {
    return List.of(TestFile.signed("exported" + version + "/Build.java", Map.of(), text));
  }

  private static TestFile inputs(int version, String... factories) {
    return TestFile.signed(
        "Inputs" + version + ".java",
        Map.of(),
        Stream.of(factories)
            .map(name -> "  static Object " + name + "() {\n  }\n")
            .collect(Collectors.joining()));
  }
}
