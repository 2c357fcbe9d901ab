package dev.korat.engine.worker;

import dev.korat.engine.explore.Sweep;
import dev.korat.engine.explore.Watchdog;
import dev.korat.engine.finitization.UnbuildableException;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Check;
import dev.korat.engine.model.Mailbox;
import dev.korat.engine.model.Progress;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.oracle.UntestableException;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;

/** Runs one target on every input of its scope, and keeps the plugin told of how far it is. */
final class CheckRunner {

  /** Enough for hundreds of shards, and for an interruption to lose little. */
  private static final int MOST_PARTS = 8_192;

  private static final long REPORT_MILLIS = 500;

  private CheckRunner() {}

  static Progress run(Check request, Loaded code, Mailbox mailbox) throws InterruptedException {
    SplitSearch search = new SplitSearch(request, MOST_PARTS, request.shard(), request.earlier());
    ScheduledExecutorService reporter = Executors.newSingleThreadScheduledExecutor();
    Future<?> reports =
        reporter.scheduleWithFixedDelay(
            () -> report(search, mailbox), REPORT_MILLIS, REPORT_MILLIS, TimeUnit.MILLISECONDS);
    try {
      return watch(search, request, code);
    } catch (UnbuildableException | UntestableException e) {
      return search.progress().givenUp(String.valueOf(e.getMessage()));
    } catch (LinkageError | TypeNotPresentException e) {
      return search.progress().givenUp(JobRunner.cannotLoad(e));
    } finally {
      reports.cancel(false);
      reporter.shutdown();
    }
  }

  /** The first thread to be halted ends the check, since any other could be the next. */
  private static Progress watch(SplitSearch search, Check request, Loaded code)
      throws InterruptedException {
    TargetSpec target = request.target();
    Sandbox sandbox = code.newSandbox();
    Watchdog watchdog = new Watchdog(sandbox, target);
    AtomicReference<Sweep> lead = new AtomicReference<>();
    Callable<Progress> all =
        () -> {
          Sweep sweep = sweep(target, code, sandbox, watchdog);
          lead.set(sweep);
          Progress done = search.run(sweep, request.threads());
          sandbox.monitor().company.linger();
          return done;
        };
    Progress done = new Watched<>(watchdog, all).await(search::watchHelpers);
    if (done != null || !watchdog.isHalted()) {
      return Objects.requireNonNullElseGet(done, search::progress);
    }
    Sweep sweep = lead.get();
    return sweep == null
        ? search.progress().givenUp(watchdog.ending().reason())
        : sweep.ended(search.progress(), watchdog.ending());
  }

  /** For the calling thread. */
  static Sweep sweep(TargetSpec target, Loaded code) {
    Sandbox sandbox = code.newSandbox();
    Watchdog watchdog = new Watchdog(sandbox, target);
    watchdog.enter();
    return sweep(target, code, sandbox, watchdog);
  }

  private static Sweep sweep(TargetSpec target, Loaded code, Sandbox sandbox, Watchdog watchdog) {
    return Sweep.of(target, sandbox, code.inference(sandbox, target), code::validity, watchdog);
  }

  private static void report(SplitSearch search, Mailbox mailbox) {
    try {
      mailbox.putNews(new Mailbox.News(search.pulse(), search.progress()));
    } catch (OutOfMemoryError e) {
      // The search will say whose fault that is.
    } catch (IOException e) {
      // Windows refuses while the plugin reads the last report. The next one will say the same.
      System.getLogger(CheckRunner.class.getName()).log(System.Logger.Level.DEBUG, e);
    }
  }
}
