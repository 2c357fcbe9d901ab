package dev.korat.engine.explore;

import dev.korat.engine.concolic.Checksums;
import dev.korat.engine.concolic.Flip;
import dev.korat.engine.concolic.Frontier;
import dev.korat.engine.concolic.Query;
import dev.korat.engine.concolic.Solver;
import dev.korat.engine.concolic.Trace;
import dev.korat.engine.concolic.Tracer;
import dev.korat.engine.concolic.Variables;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.model.Solved;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.Violation;
import dev.korat.engine.oracle.Verdict;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Parts;
import dev.korat.engine.search.Search;
import dev.korat.engine.search.Validity;
import dev.korat.engine.symbolic.Term;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The pass that solves for the inputs which the others could not guess. It follows some of their
 * inputs, and has the solver change the values so that one decision goes the other way: a branch, a
 * clause, or whether an operation throws. Only the oracle makes a test or a violation of a
 * solution.
 */
final class Solving {
  private static final int INPUTS_PER_QUERY = 1_000;
  private static final int RUNS_PER_QUERY = 2;
  private static final int MOST_SEEDS = 24;
  private static final int MOST_BARE_SHAPES = 12;
  private static final int BARE_SCOPES = 2;
  private static final int MOST_CHECKSUMS = 3;

  private final Space space;
  private final Trials trials;
  private final TargetSpec target;
  private final Tracer tracer;
  private final Candidate candidate;
  private final Frontier frontier = new Frontier();
  private int solved;

  private Solving(Space space, Trials trials, TargetSpec target, Tracer tracer) {
    this.space = space;
    this.trials = trials;
    this.target = target;
    this.tracer = tracer;
    this.candidate = space.candidate(Extent.of(0));
  }

  /** Takes the largest scope that was finished. Null if the target has nothing to solve for. */
  static @Nullable Solved run(
      Space space, Trials trials, TargetSpec target, int scope, Supplier<Tracer> tracers) {
    long queries = target.bounds().maxInputs() / INPUTS_PER_QUERY;
    // Which branches other threads take does not follow from the input.
    if (queries == 0 || space.monitor().company.exists()) {
      return null;
    }
    space.monitor().cautious = true;
    List<Part> seeds = seeds(space, trials);
    return seeds.isEmpty()
        ? null
        : new Solving(space, trials, target, tracers.get()).run(seeds, scope, queries);
  }

  /** The inputs that reached new branches, and one of each small shape, valid or not. */
  private static List<Part> seeds(Space space, Trials trials) {
    List<Part> seeds = new ArrayList<>(trials.seeds().stream().limit(MOST_SEEDS).toList());
    Set<List<Object>> shapes = new HashSet<>();
    seeds.forEach(seed -> shapes.add(Variables.shapeOf(seed)));
    Predicate<Part> isNew = input -> shapes.add(Variables.shapeOf(input));
    trials.written().stream().filter(isNew).limit(MOST_SEEDS).forEach(seeds::add);
    for (int scope = 0; scope <= BARE_SCOPES && space.roots().states().isEmpty(); scope++) {
      Candidate bare = space.candidate(new Extent(scope, Extent.Values.SIMPLEST));
      Search search =
          new Search(bare, Validity.ofAll(space.monitor()), space.monitor())
              .within(MOST_BARE_SHAPES, Long.MAX_VALUE / 2);
      while (search.next()) {
        Optional.of(Parts.capture(bare)).filter(isNew).ifPresent(seeds::add);
      }
    }
    return seeds.stream().filter(Variables::existIn).toList();
  }

  private Solved run(List<Part> seeds, int scope, long queries) {
    boolean needed = trials.runs() == 0 || trials.inputsPerCase().contains(0L);
    for (Part seed : seeds) {
      Trace trace = follow(seed, judge(seed), 0);
      needed |= trace != null && isHard(trace, scope);
    }
    try (Solver solver = new Solver(queries)) {
      long runs = RUNS_PER_QUERY * queries;
      while (needed && solver.hasBudget() && solved < runs && tracer.hasBudget(queries)) {
        Flip flip = frontier.next();
        if (flip == null) {
          break;
        }
        flip(flip, solver);
      }
      return new Solved(
          frontier.paths(),
          frontier.isComplete(),
          solver.queries(),
          solved,
          solver.unavailable() == null ? tracer.failure() : solver.unavailable());
    }
  }

  /** A scope has every order of a few values, so to compare them takes no solver. */
  private static boolean isHard(Trace trace, int scope) {
    BitSet variables = new BitSet();
    trace.conditions().forEach(condition -> variables.or(condition.truth().variables()));
    return variables.cardinality() > 2 * scope + 1
        || trace.conditions().stream().anyMatch(condition -> Flip.isHard(condition, scope));
  }

  private void flip(Flip flip, Solver solver) {
    Query matching = Checksums.matching(flip);
    Query easier = matching == null ? Checksums.ignoring(flip) : matching;
    if (easier != null) {
      Solver.Solution solution = solver.solve(easier);
      boolean refuted = matching == null && solution.decided() && solution.values() == null;
      if (refuted
          || (solution.values() != null && meets(flip, easier, solution.values(), solver))) {
        return;
      }
    }
    Solver.Solution solution = solver.solve(flip.query());
    if (!solution.decided()) {
      frontier.giveUp(flip);
    }
    if (solution.values() != null) {
      meets(flip, flip.query(), solution.values(), solver);
    }
  }

  /** Runs the solution of a query, and says whether it does what the flip was for. */
  private boolean meets(Flip flip, Query query, Map<Term, Long> values, Solver solver) {
    solved++;
    Part input = inputOf(flip, values, solver);
    Verdict verdict = judge(input);
    if (verdict != null && trials.wouldKeep(verdict)) {
      record(inputOf(flip, solver.smallest(query, verdict instanceof Verdict.Broken), solver));
    }
    if (verdict != null) {
      record(input);
    }
    Trace trace = follow(input, verdict, flip.expected());
    if (trace != null && !flip.isFollowedBy(trace)) {
      frontier.miss();
    }
    return trace == null || flip.isMetBy(trace);
  }

  /** The flip's input with other values, and with checksums that match them. */
  private Part inputOf(Flip flip, Map<Term, Long> values, Solver solver) {
    Part input = flip.trace().variables().with(values);
    for (int i = 0; i < MOST_CHECKSUMS && Checksums.precede(flip); i++) {
      Trace run = trace(input, judge(input), flip.expected());
      Query query = run == null || flip.isFollowedBy(run) ? null : Checksums.mending(flip, run);
      Map<Term, Long> stored = query == null ? null : solver.solve(query).values();
      if (run == null || stored == null) {
        break;
      }
      input = run.variables().with(stored);
    }
    return input;
  }

  /** Null if the input is not valid. */
  private @Nullable Verdict judge(Part input) {
    return space.adopt(candidate, input) ? trials.preview(candidate) : null;
  }

  private void record(Part input) {
    if (space.adopt(candidate, input)) {
      trials.runSolved(candidate);
    }
  }

  private @Nullable Trace follow(Part input, @Nullable Verdict verdict, long expected) {
    Trace trace = trace(input, verdict, expected);
    if (trace == null) {
      frontier.miss();
    } else {
      frontier.add(trace, 0);
    }
    return trace;
  }

  /** Null if it is not safe to run the input again. */
  private @Nullable Trace trace(Part input, @Nullable Verdict verdict, long expected) {
    boolean ends =
        verdict instanceof Verdict.Broken broken
            ? broken.replay() == Violation.Replay.FAILS
            : verdict != Verdict.Plain.INCONCLUSIVE;
    return ends && !tracer.isHalted()
        ? tracer.ofTarget(target, input, verdict != null, expected)
        : null;
  }
}
