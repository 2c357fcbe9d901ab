package dev.korat.engine.search;

import dev.korat.engine.hook.Monitor;

/** Visits the candidates that a predicate accepts: one of each isomorphism class. */
public final class Search {
  private final Candidate candidate;
  private final Validity validity;
  private final Monitor monitor;
  private long maxCandidates = Long.MAX_VALUE;
  private long lastStep = Long.MAX_VALUE;
  private long candidates;
  private boolean finished;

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

  /** Moves to the next valid input, with a value in every slot that can be reached. */
  public boolean next() {
    while (nextAccepted()) {
      if (candidate.complete()) {
        return true;
      }
    }
    return false;
  }

  /** Moves to the next accepted candidate, and leaves the slots that were not read open. */
  public boolean nextAccepted() {
    while (!finished) {
      if (candidates > 0 && !candidate.advance()) {
        finished = true;
      } else if (candidates >= maxCandidates || monitor.spent() > lastStep) {
        return false;
      } else if (validity.accepts(candidate, candidates++ == 0 ? -1 : candidate.choices() - 1)) {
        return true;
      }
    }
    return false;
  }

  /** Whether every candidate was tried. */
  public boolean isFinished() {
    return finished;
  }

  public long candidates() {
    return candidates;
  }
}
