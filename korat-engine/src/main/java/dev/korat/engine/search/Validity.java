package dev.korat.engine.search;

import dev.korat.engine.hook.Monitor;
import dev.korat.engine.hook.Subject;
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

  private enum Outcome {
    HOLDS,
    FAILS,
    UNFINISHED
  }

  private final Subject subject;
  private final Monitor monitor;
  private final long[] rejections;

  /** For each assumption that held, how many slots had been read when it ended. */
  private final int[] depthAfter;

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

  /**
   * Whether every assumption holds.
   *
   * @param unchanged how many of the first-read slots are as they were in the last call; an
   *     assumption that held then and read no others is not run again
   */
  public boolean accepts(Candidate candidate, int unchanged) {
    passed = candidate == last ? passed : 0;
    last = candidate;
    int from = 0;
    while (from < passed && depthAfter[from] <= unchanged) {
      from++;
    }
    if (from == depthAfter.length) {
      return true;
    }
    // With large values a long run is to be expected, and the candidate is just passed over.
    Outcome outcome = run(candidate, wrote ? 0 : from, monitor.cautious ? CAUTIOUS_STEPS : budget);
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
    Outcome outcome = run(candidate, 0, steps);
    if (outcome == Outcome.UNFINISHED) {
      nextSample = ++unfinished * SAMPLE_SPACING;
      stepsInVain += acyclic ? steps : 0;
    } else {
      doubtsWereWrong |= doubts > 0;
    }
    return outcome;
  }

  private Outcome run(Candidate candidate, int from, long steps) {
    for (passed = from; passed < depthAfter.length; passed++) {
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
      return Outcome.UNFINISHED;
    } catch (Throwable e) {
      thrown = e;
    }
    if (monitor.isStopped()) {
      boolean refused = monitor.hasExited() || monitor.harm() != null;
      boolean outOfSteps = !candidate.isRejected() && !refused;
      undefined += refused ? 1 : 0;
      return outOfSteps ? Outcome.UNFINISHED : Outcome.FAILS;
    }
    if (thrown != null) {
      undefined++;
      firstThrown = firstThrown == null ? thrown : firstThrown;
    }
    budget = Math.max(budget, Math.min(monitor.spentInPhase() * HEADROOM, MAX_STEPS));
    return holds ? Outcome.HOLDS : Outcome.FAILS;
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
