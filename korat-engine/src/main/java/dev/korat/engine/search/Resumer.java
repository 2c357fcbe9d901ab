package dev.korat.engine.search;

import dev.korat.engine.hook.Continuation;
import dev.korat.engine.hook.Inputs;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.hook.Resumable;
import dev.korat.engine.hook.Stop;
import dev.korat.engine.hook.Suspension;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs resumable assumptions. At the first read of a slot they stop, and their frames become a
 * checkpoint; each of the slot's values is then tried from there, after undoing the trail.
 *
 * <p>Assumptions that share nothing run side by side. Each waits for the slot that it needs, and
 * the first to fail rejects the candidate, so their order does not matter.
 *
 * <p>A checkpoint is only an optimisation. When something happens that cannot be undone, all of
 * them are dropped, and the next candidate is run from the start.
 */
final class Resumer {
  /** So many candidates are passed over at most before the search gets a word in. */
  private static final int MAX_PASSED_OVER = 1 << 12;

  /**
   * The state just before a slot gets a value.
   *
   * @param threads the waiting frame; with several threads an array of them, null for one that
   *     ended
   */
  private record Checkpoint(
      Object threads, Slot slot, int depth, int trail, int dirty, @Nullable Checkpoint earlier) {}

  private final Resumable code;
  private final Monitor monitor;
  private final Suspension run;
  private final boolean sharesState;
  private final long[] rejections;
  private final @Nullable Continuation[] starts;

  /** The threads in the order in which they run; one that loops or throws goes to the end. */
  private final int[] order;

  private @Nullable Checkpoint latest;
  private @Nullable Candidate current;
  private @Nullable Inputs inputs;
  private long seenRuns;
  private int acceptedDepth = Integer.MAX_VALUE;
  private int acceptedDirty;
  private long passedOver;

  /** The assumption that rejected the last candidate. */
  int failed;

  final Stepper stepper;

  Resumer(
      Resumable code,
      List<List<Integer>> inputsOf,
      boolean sideBySide,
      boolean sharesState,
      long[] rejections,
      Monitor monitor) {
    this.rejections = rejections;
    this.code = code;
    this.monitor = monitor;
    this.run = monitor.suspension;
    this.stepper = new Stepper(monitor, this::forget);
    this.sharesState = sharesState;
    this.starts = new Continuation[sideBySide ? inputsOf.size() : 1];
    this.order = IntStream.range(0, starts.length).toArray();
    for (int i = inputsOf.size() - 1; i >= 0; i--) {
      Start start = new Start(i, inputsOf.get(i).stream().mapToInt(input -> input).toArray());
      start.caller = sideBySide ? null : starts[0];
      starts[sideBySide ? i : 0] = start;
    }
  }

  /** Starts an assumption once its inputs have values, unless the one before it has failed. */
  private final class Start extends Continuation {
    private final int assumption;
    private final int[] needed;

    Start(int assumption, int[] needed) {
      this.assumption = assumption;
      this.needed = needed;
      this.relaysFalse = true;
    }

    @Override
    public long resume(long previous) {
      failed = assumption;
      for (int input : needed) {
        Slot slot = Objects.requireNonNull(current).assignment.roots.slots[input];
        if (!slot.ready) {
          run.suspend(new Start(assumption, needed), slot.id);
          return 0;
        }
      }
      return code.start(assumption, Objects.requireNonNull(inputs));
    }
  }

  /** Undoes what was done after this choice was first made, before it gets its next value. */
  void rewind(Candidate candidate, int choice) {
    if (monitor.runs != seenRuns && (sharesState || candidate.assignment.store.renews)) {
      forget();
    }
    if (candidate.takeRestored()) {
      acceptedDirty = 0;
      while (latest != null && latest.dirty() > 0) {
        latest = latest.earlier();
      }
    }
    if (choice >= acceptedDepth) {
      candidate.restoreTo(acceptedDirty);
      return;
    }
    Checkpoint checkpoint = latest;
    if (checkpoint != null && checkpoint.depth() > choice) {
      do {
        checkpoint = checkpoint.earlier();
      } while (checkpoint != null && checkpoint.depth() > choice);
      latest = checkpoint;
    }
    if (checkpoint == null) {
      run.trail.clear();
    } else {
      run.trail.undoTo(checkpoint.trail(), code);
    }
    candidate.restoreTo(checkpoint == null ? 0 : checkpoint.dirty());
  }

  private void forget() {
    latest = null;
    run.trail.clear();
  }

  /** Whether the assumptions held, and never read the choice that has changed since. */
  boolean stillAccepts(int changed) {
    return changed >= acceptedDepth;
  }

  long takePassedOver() {
    long count = passedOver;
    passedOver = 0;
    return count;
  }

  /** Runs on from the last rewind, or from the start if no choice is given. */
  Outcome run(
      Candidate candidate, int changed, int floor, @Nullable Completions counted, long steps) {
    acceptedDepth = Integer.MAX_VALUE;
    stepper.thrown = null;
    monitor.differed = false;

    try {
      if (changed < 0) {
        forget();
        candidate.restore();
        current = candidate;
      }
      Checkpoint from = latest;
      if (from == null || monitor.runs != seenRuns) {
        inputs = candidate.begin(steps);
        seenRuns = monitor.runs;
      }
      run.age();
      return drive(candidate, from, floor, counted, steps);
    } catch (Stop rejected) {
      monitor.refuseIfHalted();
      forget();
      return candidate.isRejected() ? Outcome.FAILS : Outcome.UNFINISHED;
    }
  }

  /**
   * The hot loop. It backtracks by itself for as long as each choice on top has a checkpoint, and
   * reports the last candidate that it passes over as rejected.
   */
  private Outcome drive(
      Candidate candidate,
      @Nullable Checkpoint start,
      int floor,
      @Nullable Completions counted,
      long steps) {
    Assignment assignment = candidate.assignment;
    Checkpoint from = start;
    while (true) {
      Outcome outcome =
          starts.length == 1 ? alone(candidate, from, steps) : sideBySide(candidate, from, steps);
      if (outcome == Outcome.HOLDS) {
        if (counted == null || floor > assignment.depth) {
          return accept(candidate);
        }
        passedOver += counted.count() - 1;
        monitor.differed = false;
      } else if (outcome != Outcome.FAILS || stepper.thrown != null || monitor.differed) {
        return outcome;
      }
      from =
          passedOver < MAX_PASSED_OVER
              ? backtrack(assignment, floor, candidate.dirtyCount())
              : null;
      if (from == null) {
        return Outcome.FAILS;
      }
      passedOver++;
      run.trail.undoTo(from.trail(), code);
      run.age();
      assignment.select(from.slot(), from.slot().takeNext());
    }
  }

  /** Runs the one thread to its verdict, and gives each slot that it needs its first value. */
  private Outcome alone(Candidate candidate, @Nullable Checkpoint from, long steps) {
    Continuation frame =
        from == null ? Objects.requireNonNull(starts[0]) : (Continuation) from.threads();
    Slot slot = from == null ? null : from.slot();
    while (true) {
      Outcome outcome = stepper.step(candidate, frame, slot, steps);
      frame = outcome == Outcome.HOLDS ? stepper.takeSuspended() : null;
      if (frame == null) {
        return outcome;
      }
      slot = Objects.requireNonNull(candidate.assignment.store.slot(frame.wanted));
      choose(candidate, frame, slot);
    }
  }

  /** Drops the choices on top that have no value left, and returns the checkpoint of the next. */
  private @Nullable Checkpoint backtrack(Assignment assignment, int floor, int dirty) {
    for (Checkpoint at = latest; at != null; at = at.earlier()) {
      if (at.depth() != assignment.depth - 1 || at.depth() < floor || at.dirty() != dirty) {
        return null;
      }
      if (at.slot().hasNext()) {
        return at;
      }
      assignment.pop();
      latest = at.earlier();
    }
    return null;
  }

  private Outcome accept(Candidate candidate) {
    acceptedDepth = candidate.choices();
    acceptedDirty = candidate.dirtyCount();
    return Outcome.HOLDS;
  }

  private void choose(Candidate candidate, Object threads, Slot slot) {
    if (!slot.chosen) {
      latest =
          new Checkpoint(
              threads, slot, candidate.choices(), run.trail.size(), candidate.dirtyCount(), latest);
      candidate.choose(slot);
    }
  }

  private Outcome sideBySide(Candidate candidate, @Nullable Checkpoint from, long steps) {
    @Nullable Continuation[] waiting = from == null ? starts : (Continuation[]) from.threads();
    Store store = candidate.assignment.store;
    while (true) {
      @Nullable Continuation[] threads = null;
      Outcome outcome = Outcome.HOLDS;
      int slow = -1;
      for (int thread : order) {
        Continuation frame = waiting[thread];
        Slot slot = frame == null || frame.wanted == 0 ? null : store.slot(frame.wanted);
        if (frame == null || (slot != null && !slot.chosen)) {
          continue;
        }
        Outcome step = stepper.step(candidate, frame, slot, steps);
        if (step == Outcome.HOLDS) {
          threads = threads == null ? waiting.clone() : threads;
          threads[thread] = stepper.takeSuspended();
        } else if (step == Outcome.FAILS && stepper.thrown == null) {
          failed = thread;
          rejections[thread]++;
          demote(slow);
          return step;
        } else {
          // Another thread may give the same verdict at far less cost.
          outcome = step;
          failed = thread;
          slow = thread;
        }
      }
      if (outcome != Outcome.HOLDS) {
        return outcome;
      }
      waiting = threads == null ? waiting : threads;
      Slot next = Schedule.next(waiting, store);
      if (next == null) {
        return Outcome.HOLDS;
      }
      run.age();
      choose(candidate, waiting, next);
    }
  }

  private void demote(int thread) {
    for (int i = 0; thread >= 0 && i + 1 < order.length; i++) {
      if (order[i] == thread) {
        order[i] = order[i + 1];
        order[i + 1] = thread;
      }
    }
  }
}
