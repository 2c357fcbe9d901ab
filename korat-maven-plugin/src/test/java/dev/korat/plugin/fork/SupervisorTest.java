package dev.korat.plugin.fork;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.engine.model.Bounds;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.TargetSpec;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SupervisorTest {
  @TempDir Path folder;

  @Test
  void blamesOnlyTheTargetThatKillsItsWorker() throws Exception {
    Supervisor supervisor = new Supervisor(fakeWorker(Duration.ofMinutes(2)), folder);
    supervisor.run(job(2, "before", "dies", "beside", "after"));

    assertThat(supervisor.result(1).untested()).contains("exit code 42", "last words");
    for (int innocent : List.of(0, 2, 3)) {
      assertThat(supervisor.result(innocent).untested()).isEqualTo("ran");
    }
  }

  @Test
  void stopsAWorkerThatStallsAndCarriesOn() throws Exception {
    Supervisor supervisor = new Supervisor(fakeWorker(Duration.ofSeconds(5)), folder);
    supervisor.run(job(1, "stalls", "after"));

    assertThat(supervisor.result(0).untested()).contains("no progress for 5 s");
    assertThat(supervisor.result(1).untested()).isEqualTo("ran");
    assertThat(ProcessHandle.current().children()).isEmpty();
  }

  @Test
  void failsWithTheLogWhenTheJvmCannotStart() {
    WorkerJvm jvm = WorkerJvm.of(List.of("-XX:+NoSuchOption"), Duration.ofMinutes(2));
    assertThatThrownBy(() -> new Supervisor(jvm, folder).run(job(1, "any")))
        .hasMessageContaining("No target could be started")
        .hasMessageContaining("NoSuchOption");
  }

  private static WorkerJvm fakeWorker(Duration patience) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classpath = System.getProperty("java.class.path");
    return new WorkerJvm(List.of(java, "-cp", classpath, FakeWorker.class.getName()), patience);
  }

  private static Job job(int threads, String... names) {
    Bounds bounds = new Bounds(null, 1, 1);
    List<TargetSpec> targets =
        IntStream.range(0, names.length)
            .mapToObj(id ->
                new TargetSpec(
                    id, "A", "A", names[id], "()V", "C", "c", List.of(), List.of(), 0, bounds,
                    false, false))
            .toList();
    return new Job(
        new Job.Module(".", "", List.of(), List.of(), List.of(), List.of()), targets, threads);
  }
}
