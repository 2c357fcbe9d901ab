package dev.korat.engine.worker;

import dev.korat.engine.explore.Exploration;
import dev.korat.engine.explore.Watchdog;
import dev.korat.engine.finitization.UnbuildableException;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Bounds;
import dev.korat.engine.model.Ending;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.Mailbox;
import dev.korat.engine.model.Question;
import dev.korat.engine.model.Reruns;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.oracle.UntestableException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spreads a job's targets over threads. Targets share no state, so the spread changes nothing. */
final class JobRunner {
  /** Two enums keep their order in so many more sandboxes once in 256 times. */
  private static final int RERUNS = 8;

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
      mailbox.putResult(
          target.id(),
          isWanted(target)
              ? ReviewRunner.run(target, searched == null ? search(target) : searched, code)
              : TargetResult.untested("the module has too many tests"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException jobFailed) {
      Thread.currentThread().interrupt();
    }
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
    if (repeatable) {
      mailbox.putQuestions(target.id(), questions);
    }
    if (result.fallsShortOf(target.bounds())
        || tests.addAndGet(result.tests().size()) > Bounds.MOST_TESTS) {
      refusedAt.accumulateAndGet(lastStarted.get() + 1, Math::min);
    }
    return result;
  }

  /**
   * One search in a sandbox of its own.
   *
   * @param enumOrder its runs went through enums in the order of their hashes
   * @param reordered they saw one immutable set in two orders
   */
  private record Attempt(
      TargetResult result, boolean repeatable, boolean enumOrder, boolean reordered) {}

  private Attempt attempt(TargetSpec target, Set<Question> questions, OptionalInt lastingOrder)
      throws InterruptedException {
    Sandbox sandbox = code.newSandbox();
    lastingOrder.ifPresent(sandbox.monitor().chance::keepOrders);
    Watchdog watchdog = new Watchdog(sandbox, target);
    TargetResult result = explore(target, sandbox, watchdog, questions::add);
    questions.addAll(sandbox.questions());
    boolean enumOrder = !watchdog.isHalted() && sandbox.monitor().chance.hasSeenEnumsInHashOrder();
    Attempt attempt =
        new Attempt(
            result, watchdog.isRepeatable(), enumOrder, sandbox.monitor().chance.hasReordered());
    watchdog.dismiss();
    return attempt;
  }

  private TargetResult explore(
      TargetSpec target, Sandbox sandbox, Watchdog watchdog, Consumer<Question> listener)
      throws InterruptedException {
    AtomicReference<Exploration> begun = new AtomicReference<>();
    Callable<TargetResult> search =
        () -> {
          Output.chargeTo(sandbox.monitor());
          var exploration =
              new Exploration(target, sandbox, code.inference(sandbox, target, listener));
          begun.set(exploration);
          return exploration.run();
        };
    Ending ending;
    try {
      TargetResult result = new Watched<>(watchdog, search).await(() -> false);
      if (result != null) {
        return result;
      }
      ending = watchdog.ending();
    } catch (UnbuildableException | UntestableException e) {
      ending = new Ending(Ending.Kind.UNTESTED, String.valueOf(e.getMessage()), null);
    } catch (LinkageError | TypeNotPresentException e) {
      ending = new Ending(Ending.Kind.UNTESTED, cannotLoad(e), null);
    }
    Exploration exploration = begun.get();
    return exploration == null
        ? TargetResult.untested(ending.reason())
        : exploration.endedBy(ending);
  }

  static String cannotLoad(Throwable thrown) {
    return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
        .limit(4)
        .map(Throwable::toString)
        .collect(Collectors.joining(", from ", "a class that it needs cannot be loaded: ", ""));
  }
}
