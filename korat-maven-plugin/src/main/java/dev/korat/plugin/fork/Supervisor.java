package dev.korat.plugin.fork;

import dev.korat.engine.model.Job;
import dev.korat.engine.model.Mailbox;
import dev.korat.engine.model.Question;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Gets a result for every target of a job, starting a new worker whenever one dies or stalls. */
public final class Supervisor {
  private final WorkerJvm jvm;
  private final Path folder;
  private final Map<Integer, Mailbox> results = new HashMap<>();
  private int workers;

  /** Each worker gets a mailbox in the given folder, which must hold none yet. */
  public Supervisor(WorkerJvm jvm, Path folder) {
    this.jvm = jvm;
    this.folder = folder;
  }

  /**
   * Runs a job to its end. A target that takes its worker down is untested, with the evidence.
   *
   * @throws IOException if a worker ends and no target can be the cause
   */
  public void run(Job job) throws IOException, Mistake, InterruptedException {
    // Whatever a target is allowed to do, the others must not see.
    for (TargetSpec target : job.targets()) {
      if (target.sideEffects()) {
        attempt(part(job, List.of(target), 1));
      }
    }
    for (List<TargetSpec> left = unfinished(job.targets());
        !left.isEmpty();
        left = unfinished(left)) {
      attempt(part(job, left, job.threads()));
    }
  }

  /** Reads one result from disk; those of a whole module may not fit in memory. */
  public TargetResult result(int target) throws IOException {
    return Objects.requireNonNull(results.get(target)).result(target);
  }

  /** What a result rests on; empty if its worker died or stalled, which need not happen again. */
  public Optional<List<Question>> questions(int target) throws IOException {
    return Objects.requireNonNull(results.get(target)).questions(target);
  }

  private void attempt(Job job) throws IOException, Mistake, InterruptedException {
    Mailbox mailbox = new Mailbox(folder.resolve("worker-" + ++workers));
    WorkerJvm.Ending ending = jvm.run(job, mailbox);
    job.targets().stream()
        .filter(target -> mailbox.hasResult(target.id()))
        .forEach(target -> results.put(target.id(), mailbox));
    List<TargetSpec> left = unfinished(job.targets());
    List<TargetSpec> suspects = left.stream().filter(t -> mailbox.hasStarted(t.id())).toList();
    if (suspects.isEmpty() && left.size() == job.targets().size()) {
      throw new IOException("No target could be started: " + ending.description());
    }
    for (TargetSpec suspect : suspects) {
      if (job.targets().size() > 1 && !ending.stalled()) {
        // Any of those under way, or before them, may have caused the death. Alone, each answers
        // for itself.
        attempt(part(job, List.of(suspect), 1));
      } else {
        mailbox.putResult(suspect.id(), TargetResult.untested(ending.description()));
        results.put(suspect.id(), mailbox);
      }
    }
  }

  private List<TargetSpec> unfinished(List<TargetSpec> targets) {
    return targets.stream().filter(target -> !results.containsKey(target.id())).toList();
  }

  private static Job part(Job job, List<TargetSpec> targets, int threads) {
    return new Job(job.module(), targets, threads, job.searched());
  }
}
