package dev.korat.plugin.fork;

import dev.korat.engine.model.Job;
import dev.korat.engine.model.Mailbox;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import java.nio.file.Path;
import java.util.List;

/** Follows the worker's protocol, and misbehaves as the name of each target says. */
final class FakeWorker {
  private FakeWorker() {}

  public static void main(String[] arguments) throws Exception {
    Mailbox mailbox = new Mailbox(Path.of(arguments[0]));
    Job job = (Job) mailbox.request();
    List<TargetSpec> targets = job.targets();
    for (int i = 0; i < targets.size(); i++) {
      for (TargetSpec underWay : targets.subList(i, Math.min(targets.size(), i + job.threads()))) {
        mailbox.markStarted(underWay.id());
      }
      TargetSpec target = targets.get(i);
      if (target.name().equals("dies")) {
        System.err.println("last words");
        Runtime.getRuntime().halt(42);
      } else if (target.name().equals("stalls")) {
        Thread.currentThread().join();
      }
      mailbox.putResult(target.id(), TargetResult.untested("ran"));
    }
  }
}
