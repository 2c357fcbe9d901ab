package dev.korat.engine.worker;

import dev.korat.engine.explore.Sweep;
import dev.korat.engine.model.Progress;
import dev.korat.engine.model.Shard;
import dev.korat.engine.model.Tally;
import dev.korat.engine.search.Split;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one shard of a search on several threads. Each has a sandbox of its own, finds the split for
 * itself, and takes parts from one queue.
 */
final class SplitSearch {
  private final Supplier<Sweep> sweeps;
  private final int mostParts;
  private final Shard shard;
  private final @Nullable Progress earlier;
  private final long start = System.nanoTime();
  private final List<Sweep> running = new CopyOnWriteArrayList<>();
  private final Deque<Integer> queue = new ArrayDeque<>();
  private final List<Integer> finished = new ArrayList<>();
  private Tally tally = Tally.NONE;
  private List<String> notes = List.of();
  private double earlierSeconds;
  private long fingerprint;
  private int parts;
  private boolean failed;

  /** The thread whose budget for the predicate has had to grow. The others' are still too small. */
  private @Nullable Sweep alone;

  /** The supplier is called on the thread that will use the sweep. */
  SplitSearch(Supplier<Sweep> sweeps, int mostParts, Shard shard, @Nullable Progress earlier) {
    this.sweeps = sweeps;
    this.mostParts = mostParts;
    this.shard = shard;
    this.earlier = earlier;
  }

  Progress run(int threads) throws InterruptedException {
    try {
      Threads.runAll(threads, Collections.nCopies(threads, this::work));
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
    return progress();
  }

  private void work() {
    try {
      Sweep sweep = sweeps.get();
      running.add(sweep);
      Split split = sweep.split(mostParts);
      if (join(sweep, split)) {
        for (Integer part = take(sweep); part != null; part = take(sweep)) {
          Tally found = sweep.run(split, part);
          finish(sweep, part, found);
        }
      }
    } catch (RuntimeException | Error e) {
      synchronized (this) {
        failed = true;
      }
      throw e;
    }
  }

  /** The first split to be found is the one. A thread that finds another cannot take part. */
  private synchronized boolean join(Sweep sweep, Split split) {
    if (parts == 0) {
      fingerprint = split.fingerprint();
      parts = split.parts();
      notes = sweep.notes();
      queue.addAll(shard.partsOf(parts));
      if (earlier != null && earlier.split() == fingerprint && !earlier.repeated()) {
        finished.addAll(earlier.finished());
        queue.removeAll(Set.copyOf(finished));
        tally = earlier.tally();
        earlierSeconds = earlier.seconds();
      }
    }
    return split.fingerprint() == fingerprint;
  }

  private synchronized @Nullable Integer take(Sweep sweep) {
    return failed || isSidelined(sweep) ? null : queue.poll();
  }

  private synchronized void finish(Sweep sweep, int part, Tally found) {
    if (isSidelined(sweep)) {
      return;
    }
    if (sweep.wasHasty()) {
      alone = sweep;
      finished.clear();
      tally = Tally.NONE;
      queue.clear();
      queue.addAll(shard.partsOf(parts));
    } else {
      finished.add(part);
      tally = tally.plus(found);
    }
  }

  private boolean isSidelined(Sweep sweep) {
    return alone != null && !alone.equals(sweep);
  }

  /** What has been done so far. It has no parts until the split has been found. */
  synchronized Progress progress() {
    double seconds = earlierSeconds + (System.nanoTime() - start) / 1e9;
    return new Progress(
        fingerprint,
        parts,
        List.copyOf(finished),
        tally,
        alone != null,
        false,
        null,
        notes,
        seconds);
  }

  /** Changes as long as any thread gets on. */
  long pulse() {
    return running.stream().mapToLong(Sweep::pulse).sum() + progress().finished().size();
  }
}
