package dev.korat.engine.worker;

import dev.korat.engine.explore.Exploration;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Bounds;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.Mailbox;
import dev.korat.engine.model.Question;
import dev.korat.engine.model.Reruns;
import dev.korat.engine.model.Solved;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spreads a job's targets over threads. Targets share no state, so the spread changes nothing. */
final class JobRunner {
  /** Two enums keep their order in so many more sandboxes once in 256 times. */
  private static final int RERUNS = 8;

  private static final String UNBUILDABLE_FIELD = " can be built for field ";

  private final Mailbox mailbox;
  private final Loaded code;
  private final AtomicLong tests = new AtomicLong();
  private final AtomicInteger lastStarted = new AtomicInteger();
  private final AtomicInteger refusedAt = new AtomicInteger(Integer.MAX_VALUE);

  JobRunner(Mailbox mailbox, Loaded code) {
    this.mailbox = mailbox;
    this.code = code;
  }

  void run(Job job) throws InterruptedException, ExecutionException {
    Threads.runAll(
        job.threads(),
        job.targets().stream()
            .<Runnable>map(target -> () -> run(target, job.searched().get(target.id())))
            .toList());
  }

  private void run(TargetSpec target, @Nullable TargetResult searched) {
    try {
      mailbox.markStarted(target.id());
      lastStarted.accumulateAndGet(target.id(), Math::max);
      mailbox.putResult(target.id(), resultOf(target, searched));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException jobFailed) {
      Thread.currentThread().interrupt();
    }
  }

  private TargetResult resultOf(TargetSpec target, @Nullable TargetResult searched)
      throws IOException, InterruptedException {
    if (!isWanted(target)) {
      return TargetResult.untested("the module has too many tests");
    }
    return target.name().equals(TargetSpec.CROSS_CHECK)
        ? crossCheck(target)
        : ReviewRunner.run(target, searched == null ? search(target) : searched, code);
  }

  /** Once the module is sure to be refused, the targets after that point need no search. */
  private boolean isWanted(TargetSpec target) {
    return target.id() < refusedAt.get();
  }

  private TargetResult search(TargetSpec target) throws IOException, InterruptedException {
    Set<Question> questions = ConcurrentHashMap.newKeySet();
    Attempt first = attempt(target, questions, OptionalInt.empty());
    // The code may rely on a set keeping its order, so the doubt is settled with sets that do.
    boolean doubted = first.reordered() && Reruns.varies(first.result());
    if (doubted) {
      first = attempt(target, questions, OptionalInt.of(0));
    }
    TargetResult result = first.result();
    boolean repeatable = first.repeatable();
    for (int i = 1;
        i <= RERUNS && (doubted || first.enumOrder()) && result.untested() == null;
        i++) {
      Attempt again = attempt(target, questions, doubted ? OptionalInt.of(i) : OptionalInt.empty());
      repeatable &= again.repeatable();
      Optional<TargetResult> varying = Reruns.disagreement(result, again.result());
      if (varying.isPresent()) {
        result = varying.get();
        break;
      }
    }
    CrossChecks checks = new CrossChecks(code, target, questions::add);
    result = checks.withRoutes(result);
    if (repeatable && checks.isRepeatable()) {
      mailbox.putQuestions(target.id(), questions);
    }
    if (result.fallsShortOf(target.bounds())
        || tests.addAndGet(result.tests().size()) > Bounds.MOST_TESTS) {
      refusedAt.accumulateAndGet(lastStarted.get() + 1, Math::min);
    }
    return result;
  }

  private Attempt attempt(TargetSpec target, Set<Question> questions, OptionalInt lastingOrder)
      throws InterruptedException {
    Attempt chosen = attempt(target, questions, lastingOrder, false);
    String untested = chosen.result().untested();
    if (untested == null
        || !untested.contains(UNBUILDABLE_FIELD)
        || !target.hasReceiver()
        || code.way(target.className()) != null) {
      return chosen;
    }
    // The class's own methods know how to fill such a field.
    Attempt byCalls = attempt(target, questions, lastingOrder, true);
    return byCalls.result().untested() == null ? byCalls : chosen;
  }

  private Attempt attempt(
      TargetSpec target, Set<Question> questions, OptionalInt lastingOrder, boolean byCalls)
      throws InterruptedException {
    Sandbox sandbox = code.newSandbox();
    lastingOrder.ifPresent(sandbox.monitor().chance::keepOrders);
    Walker usual = Walker.of(code, sandbox, target.bounds(), questions::add);
    Walker walker = byCalls ? usual.calling(target.className()) : usual;
    Tracers tracers = new Tracers(code, target);
    Attempt attempt =
        Attempt.of(
            target,
            sandbox,
            () -> code.inference(sandbox, target, questions::add).with(walker),
            tracers,
            Exploration::run);
    questions.addAll(tracers.questions());
    Solved solved = attempt.result().origins().solved();
    questions.addAll(sandbox.questions());
    return new Attempt(
        attempt.result(),
        attempt.repeatable()
            && walker.isRepeatable()
            && (solved == null || solved.failure() == null),
        attempt.enumOrder(),
        attempt.reordered());
  }

  private TargetResult crossCheck(TargetSpec target) throws IOException, InterruptedException {
    Set<Question> questions = ConcurrentHashMap.newKeySet();
    CrossChecks checks = new CrossChecks(code, target, questions::add);
    TargetResult result = checks.ofClass();
    if (checks.isRepeatable()) {
      mailbox.putQuestions(target.id(), questions);
    }
    return result;
  }

  static String cannotLoad(Throwable thrown) {
    return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
        .limit(4)
        .map(Throwable::toString)
        .collect(Collectors.joining(", from ", "a class that it needs cannot be loaded: ", ""));
  }
}
