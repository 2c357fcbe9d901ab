package dev.korat.plugin.generate;

import dev.korat.engine.model.Bounds;
import dev.korat.engine.model.Evidence;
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
import java.util.LinkedHashMap;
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
  private final Project project;
  private final Settings settings;
  private final Map<String, TargetSpec> crossChecks;
  private final ResultCache cache;
  private final Supervisor workers;
  private final Set<Integer> searched = new HashSet<>();
  private final Map<Integer, TargetResult> reviewed = new HashMap<>();
  private final Map<Integer, Evidence> elsewhere = new HashMap<>();
  private final Map<String, TargetResult> crossChecked = new LinkedHashMap<>();
  private boolean repeatable = true;

  Results(Project project, Settings settings, Plan plan, Job.Module module) throws IOException {
    this.plan = plan;
    this.module = module;
    this.project = project;
    this.settings = settings;
    this.crossChecks = CrossChecks.of(plan);
    this.cache = new ResultCache(project.cache().resolve("results"), module, settings.jvmArgs());
    this.workers = new Supervisor(WorkerJvm.of(settings.jvmArgs(), patience(plan)), project.work());
  }

  private static Duration patience(Plan plan) {
    long inputs = plan.entries().stream().mapToLong(e -> e.bounds().maxInputs()).max().orElse(0);
    long factor = Math.max(1, inputs / Bounds.DEFAULT_MAX_INPUTS);
    return PATIENCE.multipliedBy(Math.min(factor, MOST_PATIENCE_FACTOR));
  }

  void search(Console console) throws GenerationFailure, IOException, InterruptedException {
    List<TargetSpec> work = new ArrayList<>();
    for (Plan.Entry entry : plan.testable()) {
      schedule(entry.spec(), work);
    }
    for (TargetSpec check : crossChecks.values()) {
      schedule(check, work);
    }
    List<Plan.Entry> due =
        plan.testable().stream().filter(entry -> searched.contains(entry.id())).toList();
    if (due.size() < plan.testable().size()) {
      console.info(Console.printable(announcement(due)));
    }
    try {
      workers.run(new Job(module, work, settings.threads(), reviewed));
    } catch (Mistake e) {
      throw GenerationFailure.inFinitization(e);
    }
    cache.deleteStale();
    runElsewhere(due);
    for (TargetSpec check : crossChecks.values()) {
      crossChecked.put(check.className(), take(check, false));
    }
  }

  private void schedule(TargetSpec target, List<TargetSpec> work) throws IOException {
    ResultCache.State state = cache.stateOf(target);
    if (state == ResultCache.State.NOTHING) {
      searched.add(target.id());
    } else if (state == ResultCache.State.ALL_BUT_COVERAGE) {
      reviewed.put(target.id(), cache.result(target));
    }
    if (state != ResultCache.State.ALL) {
      work.add(target);
    }
  }

  /** A regression test may assert only what another JVM repeats. */
  private void runElsewhere(List<Plan.Entry> due)
      throws GenerationFailure, IOException, InterruptedException {
    Map<Plan.Entry, TargetResult> general = new LinkedHashMap<>();
    for (Plan.Entry entry : due) {
      if (entry.target().general()) {
        general.put(entry, workers.result(entry.id()));
      }
    }
    if (!general.isEmpty()) {
      Reviews.elsewhere(general, module, settings.jvmArgs(), project.work().resolve("regression"))
          .forEach((entry, result) -> elsewhere.put(entry.id(), result.evidence()));
    }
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
    TargetResult own = take(entry.spec(), entry.target().general());
    if (entry.target().general()) {
      own = SteadyValues.explained(own);
    }
    TargetResult crossCheck = crossChecked.get(entry.target().className());
    return crossCheck == null ? own : CrossChecks.merge(entry, own, crossCheck);
  }

  private TargetResult take(TargetSpec target, boolean pinned) throws IOException {
    TargetResult kept = reviewed.get(target.id());
    if (kept != null) {
      // A worker that died while it ran the tests again has not changed their verdict.
      Evidence seen = workers.result(target.id()).evidence();
      TargetResult result = kept.with(pinned ? SteadyValues.of(seen, kept.evidence()) : seen);
      if (!pinned || isRepeated(kept.evidence(), seen)) {
        cache.renew(target, result);
      }
      return result;
    }
    if (!searched.contains(target.id())) {
      return cache.result(target);
    }
    TargetResult result = workers.result(target.id());
    Optional<List<Question>> questions = workers.questions(target.id());
    Evidence second = elsewhere.remove(target.id());
    if (second != null) {
      result = result.with(SteadyValues.of(result.evidence(), second));
    }
    if (questions.isPresent() && (second == null || isRepeated(result.evidence(), second))) {
      cache.put(target, questions.get(), result);
    }
    repeatable &= questions.isPresent();
    return result;
  }

  /** A second run that was lost leaves the tests without assertions, which is not to be kept. */
  private boolean isRepeated(Evidence first, Evidence second) {
    boolean repeated = first.tests().size() == second.tests().size();
    repeatable &= repeated;
    return repeated;
  }

  /** The result of each class's cross-check, by its name. */
  Map<String, TargetResult> crossChecks() {
    return crossChecked;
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
