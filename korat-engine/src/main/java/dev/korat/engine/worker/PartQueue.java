package dev.korat.engine.worker;

import dev.korat.engine.model.Cuts;
import dev.korat.engine.model.PartRunner;
import dev.korat.engine.model.Progress;
import dev.korat.engine.model.Shard;
import dev.korat.engine.model.Tally;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The parts of one shard that wait, run or are finished, and what the finished ones found. */
final class PartQueue {
  private final Shard shard;
  private final @Nullable Progress earlier;
  private final long start = System.nanoTime();
  private final Deque<Integer> waiting = new ArrayDeque<>();
  private final Set<Integer> running = new HashSet<>();
  private final List<Integer> finished = new ArrayList<>();
  private Tally tally = Tally.NONE;
  private List<String> notes = List.of();
  private double earlierSeconds;
  private long fingerprint;
  private int parts;
  private int taken;

  /** The runner whose budget for the predicate has had to grow. The others' are still too small. */
  private @Nullable PartRunner alone;

  private boolean repeated;

  PartQueue(Shard shard, @Nullable Progress earlier) {
    this.shard = shard;
    this.earlier = earlier;
  }

  /** Sets the split. The lead is already running its first so many parts, as one. */
  synchronized void fill(Cuts cuts, List<String> leadNotes, int takenByLead) {
    fingerprint = cuts.fingerprint();
    parts = cuts.parts();
    notes = leadNotes;
    taken = takenByLead;
    shard.partsOf(parts).forEach(part -> (part < taken ? running : waiting).add(part));
    if (earlier != null && earlier.split() == fingerprint && !earlier.repeated()) {
      finished.addAll(earlier.finished());
      waiting.removeAll(Set.copyOf(finished));
      tally = earlier.tally();
      earlierSeconds = earlier.seconds();
    }
    notifyAll();
  }

  /** Waits for the split. A thread that has found other cuts cannot take part. */
  synchronized boolean isOf(Cuts cuts) throws InterruptedException {
    while (parts == 0) {
      wait();
    }
    return cuts.fingerprint() == fingerprint;
  }

  /** Waits for a part; null when all are finished. */
  synchronized @Nullable Integer take(PartRunner runner) throws InterruptedException {
    while (waiting.isEmpty() ? !running.isEmpty() : isSidelined(runner)) {
      wait();
    }
    Integer part = waiting.poll();
    if (part != null) {
      running.add(part);
    }
    return part;
  }

  synchronized void giveBack(PartRunner runner, int part) {
    if (!isSidelined(runner)) {
      running.remove(part);
      waiting.addFirst(part);
      alone = null;
      notifyAll();
    }
  }

  void finish(PartRunner runner, int part, Tally found) {
    finish(runner, List.of(part), found);
  }

  synchronized void finishTaken(PartRunner lead, Tally found) {
    finish(lead, IntStream.range(0, taken).boxed().toList(), found);
  }

  private synchronized void finish(PartRunner runner, List<Integer> done, Tally found) {
    if (isSidelined(runner)) {
      return;
    }
    if (runner.wasHasty()) {
      alone = runner;
      repeated = true;
      finished.clear();
      running.clear();
      tally = Tally.NONE;
      waiting.clear();
      waiting.addAll(shard.partsOf(parts));
    } else {
      done.forEach(running::remove);
      finished.addAll(done);
      tally = tally.plus(found);
    }
    notifyAll();
  }

  private boolean isSidelined(PartRunner runner) {
    return alone != null && !alone.equals(runner);
  }

  /** What has been done so far. It has no parts until the split has been found. */
  synchronized Progress progress() {
    double seconds = earlierSeconds + (System.nanoTime() - start) / 1e9;
    return new Progress(
        fingerprint, parts, List.copyOf(finished), tally, repeated, false, null, notes, seconds);
  }
}
