package dev.korat.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetReport;
import dev.korat.plugin.report.TargetReport.Status;
import java.io.IOException;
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

/** Code whose outcome depends on the files, the settings and the hashes of the JVM that runs it. */
class SurroundingsTest {
  private static final String SOURCE =
      """
      package p;
      import java.io.*;
      import java.nio.file.*;
      import java.time.DayOfWeek;
      import java.util.*;
      import java.util.stream.*;

      class S {
        enum Colour { RED, GREEN }
        static final Set<String> UNITS = Set.of("a", "b", "c");
        static final List<String> LISTED = List.copyOf(UNITS);

        //@ ensures true;
        static void aSettingIsChanged() { System.setProperty("korat.sample", "set"); }

        //@ ensures \\result == null;
        static /*@ nullable @*/ String passesWithoutThatSetting() { return System.getProperty("korat.sample"); }

        //@ ensures true;
        static void sweeps() {
          File[] files = new File("absent").listFiles();
          for (File file : files == null ? new File[0] : files) { remove(file); }
        }
        private static void remove(File file) { file.delete(); }

        //@ ensures \\result.equals("hello");
        static String greets() throws IOException { return Files.readString(Path.of("greeting.txt")); }

        //@ ensures true;
        static void fetchesADtd() throws Exception {
          String xml = "<!DOCTYPE a SYSTEM 'http://localhost:PORT/a.dtd'><a/>";
          javax.xml.parsers.DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new ByteArrayInputStream(xml.getBytes()));
        }

        //@ ensures \\result.equals(new ArrayList<>(UNITS));
        static List<String> passesInAnyOneOrder() { return LISTED; }

        //@ ensures \\result;
        static boolean passesWithItsPackage() { return S.class.getPackage().isAnnotationPresent(Deprecated.class); }

        //@ ensures \\result < 60_000;
        static long passesByTheJdksClock() {
          return System.currentTimeMillis() - new java.util.logging.LogRecord(java.util.logging.Level.INFO, "").getMillis();
        }

        //@ ensures \\result.equals("a");
        static String variesInAConstant() { return UNITS.iterator().next(); }

        //@ ensures \\result.equals("a");
        static String variesInACollector() { return Stream.of("a", "b").collect(Collectors.toUnmodifiableSet()).iterator().next(); }

        //@ ensures \\result != null;
        static DayOfWeek walksDays() { return new HashSet<>(List.of(DayOfWeek.MONDAY, DayOfWeek.FRIDAY)).iterator().next(); }
      }
      """;

  @TempDir static Path folder;
  private static Workspace module;
  private static Report report;
  private static boolean connected;

  @BeforeAll
  static void generate() throws Exception {
    Files.writeString(folder.resolve("greeting.txt"), "hello");
    try (ServerSocketChannel listener = ServerSocketChannel.open()) {
      listener.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      listener.configureBlocking(false);
      module =
          new Workspace(folder, "25", List.of())
              .add("p/package-info.java", "@Deprecated package p;")
              .add(
                  "p/S.java",
                  SOURCE.replace("PORT", String.valueOf(listener.socket().getLocalPort())));
      report = build();
      connected = listener.accept() != null;
    }
  }

  private static Report build() throws IOException {
    assertThatThrownBy(() -> module.generate(Workspace.settings(Limits.NONE)))
        .hasMessageContaining("varies");
    return Report.read(module.project().report());
  }

  private static List<TargetReport> targets(String prefix) {
    return report.targets().stream().filter(target -> target.method().startsWith(prefix)).toList();
  }

  @Test
  void correctCodePasses() {
    assertThat(targets("passes"))
        .hasSize(4)
        .allMatch(target -> target.status() == Status.PASSED && target.tests() == 1);
  }

  @Test
  void anOrderThatAContractReliesOnIsFound() {
    assertThat(targets("varies"))
        .hasSize(2)
        .allSatisfy(target ->
            assertThat(target.violations().get(0).smallest().get(0).message())
                .contains("verdict varies"));
  }

  @ParameterizedTest
  @CsvSource({"aSettingIsChanged, settings of the JVM", "walksDays, hash order"})
  void whatATestCouldNotSafelyRepeatIsCheckedWithoutOne(String name, String words) {
    TargetReport target = targets(name).get(0);
    assertThat(target.status()).isEqualTo(Status.PASSED);
    assertThat(target.tests()).isZero();
    assertThat(target.notes()).anyMatch(note -> note.contains(words));
  }

  @Test
  void aTargetThatWouldDeleteTheFilesThatItFindsGetsNoTest() {
    assertThat(targets("sweeps").get(0).reason()).contains("looked at files", "allowSideEffects");
  }

  @Test
  void aConnectionThatTheJdkOpensIsStopped() {
    assertThat(targets("fetchesADtd").get(0).reason()).contains("open a connection");
    assertThat(connected).isFalse();
  }

  @Test
  void aFileIsReadFromTheModulesFolderInEachBuild() throws IOException {
    assertThat(targets("greets").get(0).status()).isEqualTo(Status.PASSED);
    Files.writeString(folder.resolve("greeting.txt"), "bye");
    assertThat(build().with(Status.VIOLATED)).map(TargetReport::method).contains("greets()");
  }
}
