package dev.korat.engine.worker;

import dev.korat.engine.explore.Exploration;
import dev.korat.engine.explore.ScopeValues;
import dev.korat.engine.explore.Watchdog;
import dev.korat.engine.finitization.Inferred;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Evidence;
import dev.korat.engine.model.Mailbox;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.replay.Review;
import java.util.List;

/**
 * Adds to a result what running its tests once more shows. Nothing that happens here changes a
 * verdict.
 */
final class ReviewRunner {
  private ReviewRunner() {}

  static TargetResult run(TargetSpec target, TargetResult result, Loaded code)
      throws InterruptedException {
    if (result.untested() != null) {
      return result;
    }
    Sandbox sandbox = code.newProbedSandbox();
    Watchdog watchdog = new Watchdog(sandbox, target);
    Evidence evidence = null;
    try {
      evidence =
          new Watched<>(watchdog, () -> review(target, result, code, sandbox)).await(() -> false);
    } catch (RuntimeException | Error e) {
      System.getLogger(ReviewRunner.class.getName())
          .log(System.Logger.Level.WARNING, "The review failed", e);
    } finally {
      watchdog.dismiss();
    }
    return result.with(
        evidence != null
            ? evidence
            : Evidence.ofSearch(result.evidence().bounds(), result.evidence().scopes()));
  }

  private static Evidence review(
      TargetSpec target, TargetResult result, Loaded code, Sandbox sandbox)
      throws ReflectiveOperationException {
    sandbox.monitor().chance.scrambleHashes(Boolean.getBoolean(Mailbox.OTHER_HASHES));
    List<Evidence.Bound> bounds = result.evidence().bounds();
    if (result.evidence().equals(Evidence.NONE)) {
      // The result of a check is put together from parts, which have only counts.
      Inferred inferred =
          code.inference(sandbox, target).infer(target, Exploration.methodsOf(target, sandbox));
      bounds = ScopeValues.of(inferred.roots(), result.scope());
    }
    return new Review(target, sandbox, code.module()).run(result, bounds);
  }
}
