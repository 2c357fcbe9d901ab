package dev.korat.engine.search;

import dev.korat.engine.hook.Monitor;
import org.jspecify.annotations.Nullable;

/** Visits the candidates that a predicate accepts: one of each isomorphism class. */
public final class Search {
  private final Candidate candidate;
  private final Validity validity;
  private final Monitor monitor;
  private @Nullable Range range;
  private @Nullable Runnable watcher;
  private @Nullable Completions counted;
  private long maxCandidates = Long.MAX_VALUE;
  private long lastStep = Long.MAX_VALUE;
  private long candidates;
  private boolean started;
  private boolean finished;

  /** The next candidate differs from this one in one of its first so many choices. */
  private int varied = Integer.MAX_VALUE;

  /** Starts from a candidate with no choices made. */
  public Search(Candidate candidate, Validity validity, Monitor monitor) {
    this.candidate = candidate;
    this.validity = validity;
    this.monitor = monitor;
  }

  /** Gives up after so many candidates or steps. */
  public Search within(long candidateBudget, long stepBudget) {
    maxCandidates = candidateBudget;
    lastStep = monitor.spent() + stepBudget;
    return this;
  }

  /** Leaves out the subtrees that lie outside the range. */
  public Search restrict(Range part) {
    range = part;
    return this;
  }

  /** Calls back at a candidate, at least once in every few thousand. */
  public Search watch(@Nullable Runnable callback) {
    watcher = callback;
    return this;
  }

  /** Moves to the next valid input, with a value in every slot that can be reached. */
  public boolean next() {
    while (nextAccepted()) {
      boolean complete = validity.complete(candidate);
      if (isOwn() && complete) {
        return true;
      }
    }
    return false;
  }

  /**
   * From now on, {@link #next} may pass over valid inputs, which are built and then only counted.
   */
  public Search counting() {
    counted = candidate.assignment.store.mayBuild() ? null : new Completions(candidate.assignment);
    return this;
  }

  /** How many valid inputs have been passed over. */
  public long counted() {
    return counted == null ? 0 : counted.structures;
  }

  /** Moves to the next accepted candidate, and leaves the slots that were not read open. */
  public boolean nextAccepted() {
    while (!finished) {
      int changed = -1;
      if (started) {
        changed = candidate.nextToChange(varied);
        varied = Integer.MAX_VALUE;
        validity.rewind(candidate, changed);
        finished = !candidate.advance(changed);
      }
      if (finished
          || candidates >= maxCandidates
          || (lastStep != Long.MAX_VALUE && monitor.spent() > lastStep)) {
        return false;
      }
      started = true;
      candidates++;
      boolean accepted =
          validity.accepts(candidate, changed, range == null ? 0 : range.floor(changed), counted);
      long passedOver = validity.takePassedOver();
      candidates += passedOver;
      if (range != null) {
        range.count(passedOver);
      }
      if (watcher != null) {
        watcher.run();
      }
      if (isOwn() && accepted) {
        return true;
      }
    }
    return false;
  }

  private boolean isOwn() {
    int choices = range == null ? -1 : range.place(candidate);
    if (choices >= 0) {
      varied = choices;
      candidates--;
    }
    return choices < 0;
  }

  /** Whether every candidate was tried. */
  public boolean isFinished() {
    return finished;
  }

  public long candidates() {
    return candidates;
  }
}
