package dev.korat.plugin.fork;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.plugin.Workspace;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetReport.Status;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** How real workers end. */
@DisabledOnOs(OS.WINDOWS)
class WorkerLifeTest {
  /** The classes of loggers are not guarded, which lets this one take its JVM down. */
  private static final String DYING =
      """
      package org.slf4j;

      public class Dying {
        //@ ensures true;
        static void dies() { System.err.println("last words"); Runtime.getRuntime().halt(42); }

        //@ ensures true;
        static void lives() {}
      }
      """;

  private static final String WAITING =
      """
      public class Waiting {
        //@ ensures true;
        static void waits() throws InterruptedException {
          System.out.println("under way");
          new java.util.concurrent.CountDownLatch(1).await(1, java.util.concurrent.TimeUnit.HOURS);
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void aDeathComesWithACommandThatRepeatsIt() throws Exception {
    Report report =
        new Workspace(folder.resolve("it's a folder"))
            .add("org/slf4j/Dying.java", DYING)
            .generate(Settings.defaults());
    String reason = report.with(Status.UNTESTED).get(0).reason();
    assertThat(report.with(Status.PASSED)).hasSize(1);
    assertThat(reason).contains("exit code 42", "last words", "To repeat it:");

    String command = reason.substring(reason.lastIndexOf('\n')).strip();
    Process again = new ProcessBuilder("sh", "-c", command).redirectErrorStream(true).start();
    assertThat(new String(again.getInputStream().readAllBytes(), Charset.defaultCharset()))
        .contains("last words");
    assertThat(again.waitFor()).isEqualTo(42);
  }

  @Test
  @Timeout(300)
  void noWorkerOutlivesABuildThatIsKilled() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classpath = System.getProperty("java.class.path");
    Process build =
        new ProcessBuilder(java, "-cp", classpath, Build.class.getName(), folder.toString())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("build.log").toFile())
            .start();
    List<ProcessHandle> workers = List.of();
    try {
      Path log = folder.resolve("target/korat/work/worker-1/worker.log");
      while (build.isAlive() && !(Files.exists(log) && Files.size(log) > 0)) {
        Thread.sleep(50);
      }
      workers = build.children().toList();
      assertThat(workers).hasSize(1);
      build.destroyForcibly().waitFor();
      while (isRunning(workers.get(0))) {
        Thread.sleep(50);
      }
    } finally {
      build.destroyForcibly();
      workers.forEach(ProcessHandle::destroyForcibly);
    }
  }

  /** In a container nobody may reap an orphan, but a dead one has no command. */
  private static boolean isRunning(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }

  @Test
  void aLogThatIsWrittenPastTheStreamsKeepsOnlyItsEnd() throws IOException {
    Path file = Files.writeString(folder.resolve("log"), "x".repeat(9 << 20) + "the end");
    new WorkerLog(file).trim();
    assertThat(file).content().endsWith("the end").hasSizeLessThan(10_000);
  }

  /** Stands in for Maven. Its worker would wait for an hour. */
  static final class Build {
    private Build() {}

    public static void main(String[] arguments) throws Exception {
      List<String> patient = List.of("-Dkorat.patience=3600");
      new Workspace(Path.of(arguments[0]))
          .add("Waiting.java", WAITING)
          .generate(new Settings(List.of(), List.of(), Limits.NONE, List.of(), 1, false, patient));
    }
  }
}
