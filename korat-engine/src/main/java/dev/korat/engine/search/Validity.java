package dev.korat.engine.search;

import dev.korat.engine.hook.Halt;
import dev.korat.engine.hook.Inputs;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.hook.Resumable;
import dev.korat.engine.hook.Subject;
import dev.korat.engine.instrument.Resumption;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a target's assumptions on candidates, within a budget of steps.
 *
 * <p>Many predicates loop on cyclic candidates, so the budget must be small; a correct one may be
 * slow, so it must be large. It therefore follows the longest run that has ended, and a run that
 * passes it is tried again with far more steps, unless that has often been tried in vain.
 */
public final class Validity {
  private static final long MIN_STEPS = 1_000;
  private static final long CAUTIOUS_STEPS = 30_000;
  private static final long HEADROOM = 16;
  private static final long RETRY_FACTOR = 1_000;
  private static final long MAX_STEPS = 100_000_000;

  /** The steps for vain retries of acyclic candidates. After that they too are only sampled. */
  private static final long RETRY_ALLOWANCE = MAX_STEPS + 30_000_000;

  private static final long SAMPLE_SPACING = 8;

  private final Subject subject;
  private final Monitor monitor;
  private final long[] rejections;

  /** For each assumption that held, how many slots had been read when it ended. */
  private final int[] depthAfter;

  private @Nullable Resumer resumer;
  private String strategy = "re-ran the predicate for each candidate";
  private @Nullable Candidate last;
  private int passed;
  private boolean wrote;
  private long budget = MIN_STEPS;
  private long stepsInVain;
  private long nextSample;
  private long undefined;
  private long unfinished;
  private long doubts;
  private boolean doubtsWereWrong;
  private @Nullable Throwable firstThrown;

  public Validity(Subject subject, int assumptions, Monitor monitor) {
    this.subject = subject;
    this.monitor = monitor;
    this.rejections = new long[assumptions];
    this.depthAfter = new int[assumptions];
  }

  /** Accepts every candidate. */
  public static Validity ofAll(Monitor monitor) {
    Subject none =
        new Subject() {
          @Override
          public boolean holds(int assumption, Inputs inputs) {
            return true;
          }

          @Override
          public void check(Inputs inputs) {}
        };
    return new Validity(none, 0, monitor);
  }

  /**
   * Resumes the assumptions from now on, where they can be. It serves one search at a time.
   *
   * @param inputsOf the inputs that each assumption takes
   * @param callbacks some of the objects have their own {@code equals}, {@code hashCode} or order
   */
  public void resume(Resumption resumption, List<List<Integer>> inputsOf, boolean callbacks) {
    Resumable code = resumption.code();
    String obstacles = String.join("; ", resumption.obstacles());
    if (code == null) {
      strategy += ": " + obstacles;
      return;
    }
    boolean sideBySide =
        inputsOf.size() > 1 && resumption.independent() && !(callbacks && resumption.mayCallBack());
    resumer =
        new Resumer(code, inputsOf, sideBySide, resumption.sharesState(), rejections, monitor);
    strategy =
        "resumed the predicate"
            + (sideBySide ? ", its clauses side by side" : "")
            + (obstacles.isEmpty() ? "" : ", but re-ran it where " + obstacles);
  }

  /** How the assumptions are run, and why, in the words of a report. */
  public String strategy() {
    return strategy;
  }

  /** Undoes what has depended on a choice, before it gets its next value. */
  void rewind(Candidate candidate, int choice) {
    if (resumer == null) {
      candidate.restore();
    } else {
      resumer.rewind(candidate, choice);
    }
  }

  /** Gives a value to every slot of an accepted candidate; false if one can have none. */
  boolean complete(Candidate candidate) {
    return resumer == null ? candidate.complete() : candidate.fill();
  }

  /**
   * Whether every assumption holds.
   *
   * @param unchanged how many of the first-read slots are as they were in the last call; an
   *     assumption that held then and read no others is not run again
   */
  public boolean accepts(Candidate candidate, int unchanged) {
    return accepts(candidate, unchanged, Integer.MAX_VALUE, null);
  }

  /** How many candidates were rejected and left behind since this was last asked. */
  long takePassedOver() {
    return resumer == null ? 0 : resumer.takePassedOver();
  }

  /**
   * The same, but it may go on past candidates that differ only after the floor: those that are
   * rejected, and those that are accepted if there is a place to count them.
   */
  boolean accepts(Candidate candidate, int unchanged, int floor, @Nullable Completions counted) {
    if (resumer != null && resumer.stillAccepts(unchanged)) {
      return true;
    }
    // With large values a long run is to be expected, and the candidate is just passed over.
    long steps = monitor.cautious ? CAUTIOUS_STEPS : budget;
    Outcome outcome = run(candidate, unchanged, floor, counted, steps);
    if (outcome == Outcome.UNFINISHED && !monitor.cautious) {
      outcome = retry(candidate);
    }
    if (outcome != Outcome.HOLDS) {
      rejections[passed]++;
      if (monitor.differed) {
        Offers.make(candidate.assignment, monitor.left, monitor.right);
      }
    }
    return outcome == Outcome.HOLDS;
  }

  private Outcome retry(Candidate candidate) {
    // With no shared object there is no cycle to go round, so slowness is the likelier cause.
    boolean acyclic = !candidate.assignment.hasAliases();
    if (unfinished < nextSample && !(acyclic && stepsInVain < RETRY_ALLOWANCE)) {
      unfinished++;
      doubts++;
      return Outcome.UNFINISHED;
    }
    candidate.restore();
    long steps =
        acyclic && stepsInVain == 0 ? MAX_STEPS : Math.min(budget * RETRY_FACTOR, MAX_STEPS);
    Outcome outcome = run(candidate, -1, Integer.MAX_VALUE, null, steps);
    if (outcome == Outcome.UNFINISHED) {
      nextSample = ++unfinished * SAMPLE_SPACING;
      stepsInVain += acyclic ? steps : 0;
    } else {
      doubtsWereWrong |= doubts > 0;
    }
    return outcome;
  }

  private Outcome run(
      Candidate candidate, int unchanged, int floor, @Nullable Completions counted, long steps) {
    if (resumer == null) {
      return rerun(candidate, unchanged, steps);
    }
    Outcome outcome = resumer.run(candidate, unchanged, floor, counted, steps);
    passed = resumer.failed;
    if (resumer.stepper.longest * HEADROOM > budget) {
      budget = Math.min(resumer.stepper.longest * HEADROOM, MAX_STEPS);
    }
    if (resumer.stepper.thrown != null) {
      noteThrown(resumer.stepper.thrown);
    }
    return outcome;
  }

  private void noteThrown(Throwable thrown) {
    undefined++;
    firstThrown = firstThrown == null ? thrown : firstThrown;
  }

  private Outcome rerun(Candidate candidate, int unchanged, long steps) {
    passed = candidate == last ? passed : 0;
    last = candidate;
    int from = 0;
    while (from < passed && depthAfter[from] <= unchanged) {
      from++;
    }
    for (passed = wrote && from < depthAfter.length ? 0 : from;
        passed < depthAfter.length;
        passed++) {
      Outcome outcome = runOne(candidate, steps);
      wrote |= candidate.isDirty();
      if (outcome != Outcome.HOLDS) {
        return outcome;
      }
      depthAfter[passed] = candidate.choices();
    }
    return Outcome.HOLDS;
  }

  private Outcome runOne(Candidate candidate, long steps) {
    boolean holds = false;
    Throwable thrown = null;
    try {
      holds = subject.holds(passed, candidate.begin(steps));
    } catch (LinkageError e) {
      throw e;
    } catch (StackOverflowError | OutOfMemoryError e) {
      return exhausted(monitor, e);
    } catch (Throwable e) {
      thrown = e;
    }
    if (monitor.isStopped()) {
      return candidate.isRejected() ? Outcome.FAILS : Outcome.UNFINISHED;
    }
    if (thrown != null) {
      noteThrown(thrown);
    }
    budget = Math.max(budget, Math.min(monitor.spentInPhase() * HEADROOM, MAX_STEPS));
    return holds ? Outcome.HOLDS : Outcome.FAILS;
  }

  /** To fill the heap takes seconds, so on small values it is done only once. */
  static Outcome exhausted(Monitor monitor, VirtualMachineError error) {
    if (error instanceof OutOfMemoryError && !monitor.cautious) {
      monitor.halt(Halt.Cause.MEMORY);
      throw error;
    }
    return Outcome.UNFINISHED;
  }

  /** Runs every assumption on an input that has been accepted before, and counts nothing. */
  public boolean holdsAfresh(Candidate candidate) {
    try {
      return IntStream.range(0, depthAfter.length)
          .allMatch(i -> subject.holds(i, candidate.begin(MAX_STEPS)) && !monitor.isStopped());
    } catch (LinkageError | OutOfMemoryError e) {
      throw e;
    } catch (Throwable e) {
      monitor.refuseIfHalted();
      return false;
    }
  }

  /**
   * Whether the budget proved too small after candidates had been rejected for passing it, since
   * this was last asked. The search must then be repeated.
   */
  public boolean wasHasty() {
    boolean hasty = doubtsWereWrong;
    doubtsWereWrong = false;
    doubts = 0;
    return hasty;
  }

  /** The last assumption that rejected any candidate, which is the one that none got past. */
  public OptionalInt lastToReject() {
    return IntStream.range(0, rejections.length).filter(i -> rejections[i] > 0).max();
  }

  public long undefined() {
    return undefined;
  }

  public long unfinished() {
    return unfinished;
  }

  public @Nullable Throwable firstThrown() {
    return firstThrown;
  }
}
