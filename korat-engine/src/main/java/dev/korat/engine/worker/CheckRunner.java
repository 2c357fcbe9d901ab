package dev.korat.engine.worker;

import dev.korat.engine.explore.Sweep;
import dev.korat.engine.finitization.UnbuildableException;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Check;
import dev.korat.engine.model.Mailbox;
import dev.korat.engine.model.Progress;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.oracle.UntestableException;
import java.io.IOException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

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
      return search.run(sweep(request.target(), code), request.threads());
    } catch (UnbuildableException | UntestableException e) {
      return search.progress().givenUp(String.valueOf(e.getMessage()));
    } catch (LinkageError | TypeNotPresentException e) {
      return search.progress().givenUp(JobRunner.cannotLoad(e));
    } finally {
      reports.cancel(false);
      reporter.shutdown();
    }
  }

  static Sweep sweep(TargetSpec target, Loaded code) {
    Sandbox sandbox = code.newSandbox();
    Thread.currentThread().setContextClassLoader(sandbox);
    return Sweep.of(target, sandbox, code.inference(sandbox, target), code::validity);
  }

  private static void report(SplitSearch search, Mailbox mailbox) {
    try {
      mailbox.putNews(new Mailbox.News(search.pulse(), search.progress()));
    } catch (IOException e) {
      // Windows refuses while the plugin reads the last report. The next one will say the same.
      System.getLogger(CheckRunner.class.getName()).log(System.Logger.Level.DEBUG, e);
    }
  }
}
