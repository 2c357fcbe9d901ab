package dev.korat.engine.search;

import dev.korat.engine.hook.Continuation;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.hook.Stop;
import dev.korat.engine.hook.Suspension;
import org.jspecify.annotations.Nullable;

/** Runs resumable code from one saved frame to the next stop. */
final class Stepper {
  private final Monitor monitor;
  private final Suspension run;
  private final Runnable dropCheckpoints;

  /** What the code threw last. */
  @Nullable Throwable thrown;

  /** The most steps that one stretch between two slots has taken. */
  long longest;

  Stepper(Monitor monitor, Runnable dropCheckpoints) {
    this.monitor = monitor;
    this.run = monitor.suspension;
    this.dropCheckpoints = dropCheckpoints;
  }

  /** The frame in which the last step stopped; null if the code ended. */
  @Nullable Continuation takeSuspended() {
    if (run.last == null) {
      return null;
    }
    run.last = null;
    return run.first;
  }

  /** Runs one thread until it needs a slot or ends. It holds unless it ends in failure. */
  Outcome step(Candidate candidate, Continuation top, @Nullable Slot slot, long steps) {
    monitor.steps = steps;
    run.fuel = steps;
    Outcome outcome;
    try {
      if (slot != null && !slot.ready) {
        candidate.touch(slot);
      }
      outcome = unwind(top);
      if (steps - run.fuel > longest) {
        longest = steps - run.fuel;
      }
    } catch (LinkageError e) {
      throw e;
    } catch (StackOverflowError | OutOfMemoryError e) {
      run.tainted = true;
      outcome = Validity.exhausted(monitor, e);
    } catch (Throwable e) {
      monitor.refuseIfHalted();
      thrown = e instanceof Stop ? null : e;
      outcome = run.fuel < 0 ? Outcome.UNFINISHED : Outcome.FAILS;
    }
    return monitor.steps == steps && !run.tainted ? outcome : afterTaint(candidate, outcome, steps);
  }

  private Outcome unwind(Continuation top) {
    long result = top.resume(1);
    Continuation frame = top;
    while (run.last == null) {
      do {
        frame = frame.caller;
        if (frame == null) {
          return result == 0 ? Outcome.FAILS : Outcome.HOLDS;
        }
      } while (result == 0 && frame.relaysFalse);
      result = frame.resume(result);
    }
    run.last.caller = frame.caller;
    return Outcome.HOLDS;
  }

  /** Code that keeps no trail has run, and may have been stopped. */
  private Outcome afterTaint(Candidate candidate, Outcome outcome, long steps) {
    run.tainted = false;
    dropCheckpoints.run();
    if (outcome != Outcome.HOLDS || monitor.isStopped()) {
      run.last = null;
    }
    if (!monitor.isStopped()) {
      longest = Math.max(longest, steps - monitor.steps);
      return outcome;
    }
    thrown = null;
    return candidate.isRejected() ? Outcome.FAILS : Outcome.UNFINISHED;
  }
}
