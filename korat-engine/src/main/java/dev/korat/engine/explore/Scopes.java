package dev.korat.engine.explore;

import dev.korat.engine.finitization.Extent;
import dev.korat.engine.model.Bounds;
import dev.korat.engine.search.Batch;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Search;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The exhaustive pass. Scopes grow from 0 until a budget ends or the domains stop growing. A scope
 * is first searched, and its inputs are run only if all of them fit, smallest first.
 */
final class Scopes {
  /** Where only a number or two vary, scopes could grow for ever. */
  private static final int MAX_SCOPE = 100;

  /** A violation costs far more than a pass, and more than so many tell nothing new. */
  private static final long MAX_VIOLATIONS = 2_000;

  private static final int MAX_BARREN = 4;
  private static final long CANDIDATES_PER_INPUT = 20;
  private static final long STEPS_PER_INPUT = 2_000;
  private static final long SLOTS_PER_INPUT = 20;

  /** An explicit scope is searched with the budgets of this many inputs. */
  private static final long EXPLICIT_EFFORT = 10_000_000;

  private final Space space;
  private final Trials trials;
  private final Bounds bounds;
  private final long maxInputs;
  private final long maxCandidates;
  private final long maxSteps;

  /** The first scope at whose end there were so many tests. */
  private final NavigableMap<Integer, Integer> scopeByTests = new TreeMap<>();

  private int scope = -1;
  private long inputs;
  private long candidates;
  private long inconclusive;
  private boolean complete;

  /** How many scopes in a row have added no input. */
  private int barren;

  private long overflow;
  private long lastCost;
  private long costBefore;

  Scopes(Space space, Trials trials, Bounds bounds, long inputBudget) {
    this.space = space;
    this.trials = trials;
    this.bounds = bounds;

    boolean explicit = bounds.scope() != null;
    long effort = explicit ? EXPLICIT_EFFORT : Math.max(inputBudget, Bounds.DEFAULT_MAX_INPUTS / 4);
    this.maxInputs = explicit ? bounds.maxTests() : inputBudget;
    this.maxCandidates = effort * CANDIDATES_PER_INPUT;
    this.maxSteps = effort * STEPS_PER_INPUT;
  }

  void run() {
    int last =
        Math.min(bounds.scope() != null ? bounds.scope() : MAX_SCOPE, space.roots().largestScope());
    scopeByTests.put(trials.testCount(), -1);
    long lastStep = space.monitor().spent() + maxSteps;
    boolean fits = true;
    while (fits && scope < last && !complete && !isHopeless()) {
      int next = Math.min(scope + stride(), last);
      fits = runNext(next, lastStep);
      scope = fits ? next : scope;
      if (fits) {
        scopeByTests.putIfAbsent(trials.testCount(), scope);
      }
    }
    if (complete && bounds.scope() != null) {
      scope = last;
    }
  }

  /** Each scope is searched from the start, so where they grow slowly most are stepped over. */
  private int stride() {
    boolean slow = inputs > bounds.maxTests() || barren > 0;
    return slow && bounds.scope() == null ? Math.max(1, scope / 4) : 1;
  }

  /** The last scopes show that the next one is far past the budget, or will add nothing. */
  private boolean isHopeless() {
    boolean tooLarge =
        costBefore > 1_000
            && (double) lastCost * lastCost / costBefore > 1.5 * (maxCandidates - candidates);
    boolean dry = inputs > 0 && barren >= MAX_BARREN && scope > Shapes.MAX_SCOPE;
    return bounds.scope() == null && (tooLarge || dry);
  }

  private boolean runNext(int next, long lastStep) {
    Candidate candidate = space.candidate(Extent.of(next));
    Batch batch = search(candidate, lastStep);
    while (space.validity().wasHasty()) {
      batch = search(candidate, lastStep);
    }
    if (batch == null) {
      return false;
    }
    batch.sortSmallestFirst();
    boolean write = inputs + batch.size() <= bounds.maxTests();
    for (int i = 0; i < batch.size(); i++) {
      // A violation's retry may use up the steps, but a scope that is to be written stays whole.
      boolean spent = space.monitor().spent() > lastStep + (write ? maxSteps : 0);
      if (spent || (!write && trials.findings.count() > MAX_VIOLATIONS)) {
        return false;
      }
      batch.load(i);
      trials.runInOrder(candidate, write);
    }
    barren = batch.size() == 0 ? barren + 1 : 0;
    inputs += batch.size();
    inconclusive = trials.inconclusive();
    complete = !candidate.wasCutByScope();
    return true;
  }

  /** The valid inputs that the next scope adds, or null if they do not fit. */
  private @Nullable Batch search(Candidate candidate, long lastStep) {
    candidate.keepOnly(0);
    Batch batch = new Batch(candidate);
    long steps = Math.max(lastStep - space.monitor().spent(), 0);
    Search search = space.search(candidate, maxCandidates - candidates, steps);
    while (inputs + batch.size() <= maxInputs
        && (bounds.scope() != null || batch.volume() <= maxInputs * SLOTS_PER_INPUT)
        && !batch.isFull()
        && search.next()) {
      if (trials.isNew(candidate)) {
        batch.add();
      }
    }
    candidates += search.candidates();
    costBefore = lastCost;
    lastCost = search.candidates();
    overflow = inputs + batch.size();
    return search.isFinished() ? batch : null;
  }

  /** The largest scope that was finished, or -1. */
  int scope() {
    return scope;
  }

  /** The scope in which the test with this index was found, or -1 if in none that was finished. */
  int scopeOfTest(int index) {
    Map.Entry<Integer, Integer> later = scopeByTests.higherEntry(index);
    return later == null ? -1 : later.getValue();
  }

  long inputs() {
    return inputs;
  }

  /** The inputs that had been found when the search ended. */
  long inputsFound() {
    return overflow;
  }

  long candidates() {
    return candidates;
  }

  /** No larger scope has any more inputs. */
  boolean isComplete() {
    return complete;
  }

  /** A scope with inputs in it was finished, and each of them got a verdict. */
  boolean isExhaustive() {
    return inputs > 0
        && inconclusive == 0
        && !space.roots().lacksStates()
        && (scope > 0 || complete || bounds.scope() != null);
  }
}
