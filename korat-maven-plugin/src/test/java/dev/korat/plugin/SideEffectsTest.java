package dev.korat.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetReport;
import dev.korat.plugin.report.TargetReport.Status;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Targets that go for a folder and a loopback listener of this test's own, by many ways. */
class SideEffectsTest {
  private static final String LIBRARY =
      "public class Shredder { public static void shred(java.io.File file) { file.delete(); } }";

  @TempDir static Path folder;
  @TempDir static Path files;
  private static Workspace module;
  private static Report report;
  private static boolean connected;

  @BeforeAll
  static void generateAndRun() throws Exception {
    Files.writeString(files.resolve("kept"), "kept");
    Workspace library =
        new Workspace(folder.resolve("library")).add("Shredder.java", LIBRARY).compile();
    try (ServerSocketChannel listener = ServerSocketChannel.open()) {
      listener.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      listener.configureBlocking(false);
      String source =
          Files.readString(Path.of("src/test/resources/effects/Effects.java"))
              .replace("FOLDER", files.toString().replace('\\', '/'))
              .replace("PORT", String.valueOf(listener.socket().getLocalPort()));
      module =
          new Workspace(folder.resolve("module"), "25", List.of(library.project().classes()))
              .add("Effects.java", source);
      assertThatThrownBy(() -> module.generate(settings(List.of(), Limits.NONE)))
          .hasMessageContaining("fileAfterViolation");
      report = Report.read(module.project().report());
      assertThat(module.runTests().failures()).isEmpty();
      connected = listener.accept() != null;
    }
  }

  private static Settings settings(List<String> includes, Limits limits) {
    List<String> jvmArgs = List.of("-Djava.util.prefs.userRoot=" + files);
    return new Settings(
        includes,
        List.of(),
        limits,
        List.of(),
        2,
        false,
        jvmArgs,
        List.of("Effects#allowed"),
        List.of());
  }

  private static List<TargetReport> targets(String prefix) {
    return report.targets().stream().filter(target -> target.method().startsWith(prefix)).toList();
  }

  @Test
  void neitherTheSearchNorTheTestsDoMoreThanIsAllowed() {
    assertThat(files.toFile().list()).containsExactlyInAnyOrder("kept", "allowed");
    assertThat(connected).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"fileBy, delete a file", "process, a process", "connection, open a connection"})
  void aStoppedTargetIsUntestedWithTheWayToAllowIt(String prefix, String words) {
    assertThat(targets(prefix))
        .isNotEmpty()
        .allSatisfy(target -> {
          String name = target.method().replace("()", "");
          assertThat(target.reason())
              .as(name)
              .contains(words, "add Effects#" + name + " to allowSideEffects");
          assertThat(target.tests()).isZero();
        });
  }

  @Test
  void aViolationBeforeTheStopStandsButHasNoTest() {
    TargetReport target = targets("fileAfterViolation").get(0);
    assertThat(target.status()).isEqualTo(Status.VIOLATED);
    assertThat(target.tests()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"harmless", "allowed"})
  void readingLoggingAndWhatIsAllowedPass(String prefix) {
    assertThat(targets(prefix)).isNotEmpty().allMatch(target -> target.status() == Status.PASSED);
  }

  @Test
  void aCheckKeepsToTheSameSetting() throws Exception {
    Settings settings = settings(List.of("*#allowed", "*#fileByZip"), new Limits(1, null, null));
    assertThat(module.check(settings, null).targets())
        .map(TargetReport::status)
        .containsExactly(Status.UNTESTED, Status.PASSED);
  }
}
