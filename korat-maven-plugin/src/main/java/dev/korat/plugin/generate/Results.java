package dev.korat.plugin.generate;

import dev.korat.engine.model.Bounds;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.Question;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import dev.korat.plugin.cache.ResultCache;
import dev.korat.plugin.fork.Mistake;
import dev.korat.plugin.fork.Supervisor;
import dev.korat.plugin.fork.WorkerJvm;
import dev.korat.plugin.report.Console;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Gets each target's result: from the last run if no change can reach it, and else from a worker.
 */
final class Results implements Closeable {
  /** How long a worker may make no progress, under the default budget of inputs. */
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private static final long MOST_PATIENCE_FACTOR = 100_000;
  private static final int MOST_NAMED = 5;

  private final Plan plan;
  private final Job.Module module;
  private final int threads;
  private final ResultCache cache;
  private final Supervisor workers;
  private final Set<Integer> searched = new HashSet<>();
  private final Map<Integer, TargetResult> reviewed = new HashMap<>();
  private boolean repeatable = true;

  Results(Project project, Settings settings, Plan plan, Job.Module module) throws IOException {
    this.plan = plan;
    this.module = module;
    this.threads = settings.threads();
    this.cache = new ResultCache(project.cache().resolve("results"), module, settings.jvmArgs());
    this.workers = new Supervisor(WorkerJvm.of(settings.jvmArgs(), patience(plan)), project.work());
  }

  private static Duration patience(Plan plan) {
    long inputs = plan.entries().stream().mapToLong(e -> e.bounds().maxInputs()).max().orElse(0);
    long factor = Math.max(1, inputs / Bounds.DEFAULT_MAX_INPUTS);
    return PATIENCE.multipliedBy(Math.min(factor, MOST_PATIENCE_FACTOR));
  }

  void search(Console console) throws GenerationFailure, IOException, InterruptedException {
    List<Plan.Entry> due = new ArrayList<>();
    List<TargetSpec> work = new ArrayList<>();
    for (Plan.Entry entry : plan.testable()) {
      ResultCache.State state = cache.stateOf(entry.spec());
      if (state == ResultCache.State.NOTHING) {
        due.add(entry);
      } else if (state == ResultCache.State.ALL_BUT_COVERAGE) {
        reviewed.put(entry.id(), cache.result(entry.spec()));
      }
      if (state != ResultCache.State.ALL) {
        work.add(entry.spec());
      }
    }
    if (due.size() < plan.testable().size()) {
      console.info(Console.printable(announcement(due)));
    }
    try {
      workers.run(new Job(module, work, threads, reviewed));
    } catch (Mistake e) {
      throw new GenerationFailure("Error in a finitization. " + e.getMessage());
    }
    due.forEach(entry -> searched.add(entry.id()));
    cache.deleteStale();
  }

  private String announcement(List<Plan.Entry> due) {
    if (due.isEmpty()) {
      return "No change reaches any target, so none is searched again.";
    }
    return "Searching %d of %d targets again: %s%s"
        .formatted(
            due.size(),
            plan.testable().size(),
            due.stream().limit(MOST_NAMED).map(Plan.Entry::name).collect(Collectors.joining(", ")),
            due.size() > MOST_NAMED ? " and others." : ".");
  }

  /** Reads one result, and keeps it for the next run. */
  TargetResult take(Plan.Entry entry) throws IOException {
    String untestable = entry.target().untestable();
    if (untestable != null) {
      return TargetResult.untested(untestable);
    }
    if (reviewed.containsKey(entry.id())) {
      // A worker that died while it ran the tests again has not changed their verdict.
      TargetResult result = reviewed.get(entry.id()).with(workers.result(entry.id()).evidence());
      cache.renew(entry.spec(), result);
      return result;
    }
    if (!searched.contains(entry.id())) {
      return cache.result(entry.spec());
    }
    TargetResult result = workers.result(entry.id());
    Optional<List<Question>> questions = workers.questions(entry.id());
    if (questions.isPresent()) {
      cache.put(entry.spec(), questions.get(), result);
    }
    repeatable &= questions.isPresent();
    return result;
  }

  /** False if a worker died or stalled, which the next run may not see again. */
  boolean areRepeatable() {
    return repeatable;
  }

  @Override
  public void close() throws IOException {
    cache.close();
  }
}
