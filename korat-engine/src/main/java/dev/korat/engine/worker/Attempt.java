package dev.korat.engine.worker;

import dev.korat.engine.concolic.Tracer;
import dev.korat.engine.explore.Exploration;
import dev.korat.engine.explore.Watchdog;
import dev.korat.engine.finitization.Inference;
import dev.korat.engine.finitization.UnbuildableException;
import dev.korat.engine.hook.Chance;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Ending;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.oracle.UntestableException;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One search in a sandbox of its own.
 *
 * @param enumOrder its runs went through enums in the order of their hashes
 * @param reordered they saw one immutable set in two orders
 */
record Attempt(TargetResult result, boolean repeatable, boolean enumOrder, boolean reordered) {

  static Attempt of(
      TargetSpec target,
      Sandbox sandbox,
      Supplier<Inference> inference,
      Supplier<Tracer> tracers,
      Function<Exploration, TargetResult> passes)
      throws InterruptedException {
    Watchdog watchdog = new Watchdog(sandbox, target);
    AtomicReference<Exploration> begun = new AtomicReference<>();
    Callable<TargetResult> search =
        () -> {
          var exploration = new Exploration(target, sandbox, inference.get(), tracers);
          begun.set(exploration);
          return passes.apply(exploration);
        };
    TargetResult result = await(search, watchdog, begun::get);
    Chance chance = sandbox.monitor().chance;
    var attempt =
        new Attempt(
            result,
            watchdog.isRepeatable(),
            !watchdog.isHalted() && chance.hasSeenEnumsInHashOrder(),
            chance.hasReordered());
    watchdog.dismiss();
    return attempt;
  }

  private static TargetResult await(
      Callable<TargetResult> search, Watchdog watchdog, Supplier<@Nullable Exploration> begun)
      throws InterruptedException {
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
      ending = new Ending(Ending.Kind.UNTESTED, JobRunner.cannotLoad(e), null);
    }
    Exploration exploration = begun.get();
    return exploration == null
        ? TargetResult.untested(ending.reason())
        : exploration.endedBy(ending);
  }
}
