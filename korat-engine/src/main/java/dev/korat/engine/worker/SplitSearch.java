package dev.korat.engine.worker;

import dev.korat.engine.explore.Sweep;
import dev.korat.engine.model.Cuts;
import dev.korat.engine.model.PartRunner;
import dev.korat.engine.model.Progress;
import dev.korat.engine.model.Shard;
import dev.korat.engine.model.Tally;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Runs one shard of a search on several threads. The calling thread leads. Each of the others has
 * an engine and a sandbox of its own, finds the split for itself, and takes parts from the same
 * queue.
 */
final class SplitSearch {

  /** Until then the JIT compiler needs the other cores, and a short search has ended. */
  private static final long HEAD_START_MILLIS = 800;

  private final Object request;
  private final int mostParts;

  private final PartQueue queue;
  private final List<PartRunner> running = new CopyOnWriteArrayList<>();
  private volatile @Nullable Cuts offered;
  private volatile @Nullable Progress ended;

  /** The request is a {@link Check} or an {@link Enumeration}. */
  SplitSearch(Object request, int mostParts, Shard shard, @Nullable Progress earlier) {
    this.mostParts = mostParts;
    this.request = request;

    this.queue = new PartQueue(shard, earlier);
  }

  /** Splits the search first, so that its progress can be told and saved from the start. */
  Progress run(Sweep lead, int threads) throws InterruptedException {
    startHelpers(lead, threads);
    queue.fill(lead.split(mostParts), lead.notes(), 0);
    return finish(lead);
  }

  /**
   * Searches from the start at once, and leaves the later parts to others once they have a split.
   */
  Progress runAhead(Sweep lead, int threads) throws InterruptedException {
    startHelpers(lead, threads);
    Tally found =
        lead.runAhead(() -> offered, (cuts, taken) -> queue.fill(cuts, lead.notes(), taken));
    if (found == null) {
      queue.fill(lead.split(mostParts), lead.notes(), 0);
    } else {
      queue.finishTaken(lead, found);
    }
    return finish(lead);
  }

  private Progress finish(Sweep lead) throws InterruptedException {
    work(lead);
    return progress();
  }

  /** A part that fails is given back, so that the lead meets the cause too, and reports it. */
  private void work(PartRunner runner) throws InterruptedException {
    for (Integer part = queue.take(runner); part != null; part = queue.take(runner)) {
      try {
        queue.finish(runner, part, runner.run(part));
      } catch (RuntimeException | Error e) {
        queue.giveBack(runner, part);
        throw e;
      }
    }
  }

  private void startHelpers(Sweep lead, int threads) {
    running.add(lead);
    for (int i = 1; i < threads; i++) {
      Threads.start(this::help);
    }
  }

  private void help() {
    try {
      Thread.sleep(HEAD_START_MILLIS);
      PartRunner runner = EngineCopy.runnerFor(request);
      running.add(runner);
      Cuts cuts = runner.split(mostParts);
      offered = cuts;
      if (queue.isOf(cuts)) {
        work(runner);
      }
    } catch (InterruptedException | ReflectiveOperationException | RuntimeException | Error e) {

      System.getLogger(SplitSearch.class.getName())
          .log(System.Logger.Level.WARNING, "A thread gave up", e);
    }
  }

  /** Looks at the threads beside the lead, and says whether one has been halted. */
  boolean watchHelpers() {
    ended =
        running.stream()
            .skip(1)
            .flatMap(helper -> helper.watch(queue::progress).stream())
            .findFirst()
            .orElse(null);
    return ended != null;
  }

  Progress progress() {
    return Objects.requireNonNullElseGet(ended, queue::progress);
  }

  /** Changes as long as any thread gets on. */
  long pulse() {
    return running.stream().mapToLong(PartRunner::pulse).sum() + progress().finished().size();
  }
}
