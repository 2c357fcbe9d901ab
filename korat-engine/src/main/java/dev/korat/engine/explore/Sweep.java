package dev.korat.engine.explore;

import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Inference;
import dev.korat.engine.finitization.Inferred;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Roots;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Cuts;
import dev.korat.engine.model.Ending;
import dev.korat.engine.model.PartRunner;
import dev.korat.engine.model.Progress;
import dev.korat.engine.model.Tally;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.Violation;
import dev.korat.engine.model.Way;
import dev.korat.engine.oracle.QuickOracle;
import dev.korat.engine.oracle.UntestableException;
import dev.korat.engine.oracle.Verdict;
import dev.korat.engine.search.Batch;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Parts;
import dev.korat.engine.search.Pilot;
import dev.korat.engine.search.Range;
import dev.korat.engine.search.Search;
import dev.korat.engine.search.Split;
import dev.korat.engine.search.Validity;
import dev.korat.engine.spec.ValueSet;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thread's way through a split search. It counts the inputs of a part, judges them if there is
 * a contract, and keeps nothing of them but the smallest counterexamples.
 */
public final class Sweep implements PartRunner {
  /** What a search with a contract has. */
  record Judge(QuickOracle oracle, Repeats repeats, Watchdog watchdog, List<Part> reusing) {}

  /** So many inputs that pass by the clock or by random numbers are run again. */
  private static final int MOST_REPEATED = 20;

  private final Space space;
  private final Extent extent;
  private final List<String> notes;
  private final @Nullable Judge judge;
  private final long[] inputsPerCase;

  /** Over all the parts that this thread has run, so that few examples are built in vain. */
  private final Map<Verdict.Fault, Tally.Finding> smallest = new HashMap<>();

  private final Map<Verdict.Fault, Tally.Finding> inPart = new LinkedHashMap<>();
  private Split split = Split.WHOLE;
  private long inconclusive;
  private int repeated;

  /** How many parts the run from the start covers; -1 until that has been settled. */
  private int ahead = -1;

  Sweep(Space space, int scope, Inferred inferred, @Nullable Judge judge, int cases) {
    this.space = space;
    this.extent = Extent.of(scope);
    this.notes = notesOn(inferred, space.validity());
    this.judge = judge;
    this.inputsPerCase = new long[cases];
  }

  /** For a target whose bounds have a scope. */
  public static Sweep of(
      TargetSpec target,
      Sandbox sandbox,
      Inference inference,
      Resuming resuming,
      Watchdog watchdog) {
    int scope = Objects.requireNonNull(target.bounds().scope());
    if (scope > ValueSet.MAX_LENGTH) {
      throw new UntestableException("the scope must be at most " + ValueSet.MAX_LENGTH);
    }
    Linked linked = Linked.of(target, sandbox, inference, resuming);
    Roots roots = linked.space().roots();
    if (roots.largestScope() < scope) {
      throw new UntestableException(
          "scope %d has too many sequences of calls; the largest that could be finished is %d"
              .formatted(scope, roots.largestScope()));
    }
    if (Leads.needsResults(roots, target)) {
      throw new UntestableException(
          "it takes objects that only earlier calls can give, and only generate passes those on");
    }
    QuickOracle oracle = new QuickOracle(linked.oracle(), sandbox, target, roots);
    Judge judge =
        new Judge(
            oracle,
            new Repeats(linked.space(), linked.oracle()),
            watchdog,
            Leads.failedWithHeldObjects(roots, target));
    return new Sweep(linked.space(), scope, linked.finitization(), judge, target.cases());
  }

  static List<String> notesOn(Inferred inferred, Validity validity) {
    Stream<String> byCalls =
        inferred.roots().built().stream()
            .filter(built -> built.way() == Way.CALLS)
            .map(built -> "built " + built.className() + " by calls: " + built.reason());
    Stream<String> gaps =
        inferred.roots().built().stream()
            .filter(built -> built.walked() != null)
            .flatMap(built ->
                Objects.requireNonNull(built.walked()).leftOut().stream()
                    .map(cause -> built.className() + " lacks the states from " + cause));
    return Stream.of(inferred.notes().stream(), byCalls, gaps, Stream.of(validity.strategy()))
        .flatMap(notes -> notes)
        .toList();
  }

  /** The sample also shows the predicate's budget what large inputs need. */
  @Override
  public Cuts split(int mostParts) {
    // Parts that disagreed on the order of reads would lose inputs between them.
    if (!space.roots().mayBeReadInHashOrder()) {
      split = Pilot.split(() -> space.candidate(extent), space.validity(), mostParts);
      space.validity().wasHasty();
      space.monitor().refuseIfHalted();
    }
    return split.cuts();
  }

  @Override
  public Tally run(int part) {
    return run(part, space.candidate(extent), split.range(part, space.validity()), null);
  }

  /**
   * Runs the search from its start while another thread looks for cuts, and then up to the next
   * cut.
   *
   * @param settled is told the cuts, and how many of their parts this run covers
   * @return null if the run fits no parts, and so was given up
   */
  public @Nullable Tally runAhead(Supplier<@Nullable Cuts> offered, ObjIntConsumer<Cuts> settled) {
    Candidate candidate = space.candidate(extent);
    Range range = Split.WHOLE.range(0, space.validity());
    Runnable watcher =
        () -> {
          Cuts cuts = ahead < 0 ? offered.get() : null;
          if (cuts != null) {
            ahead = range.endAtNext(cuts, candidate);
            if (ahead > 0) {
              split = Split.at(cuts);
              settled.accept(cuts, ahead);
            }
          }
        };
    Tally found = run(0, candidate, range, watcher);
    if (ahead < 0) {
      settled.accept(Cuts.NONE, 1);
    }
    return ahead == 0 ? null : found;
  }

  private Tally run(int part, Candidate candidate, Range range, @Nullable Runnable watcher) {
    Validity validity = space.validity();
    Arrays.fill(inputsPerCase, 0);
    inPart.clear();
    inconclusive = 0;
    Search search = new Search(candidate, validity, space.monitor()).restrict(range).watch(watcher);
    if (judge == null) {
      search.counting();
    }
    long inputs = 0;
    while (search.next()) {
      inputs++;
      if (judge != null) {
        note(judge.oracle().judge(candidate), candidate, part, judge.repeats());
      }
    }
    if (judge != null && part == 0) {
      runReusing(judge);
    }
    if (judge != null) {
      judge.repeats().run(false).forEach((fault, example) -> replaceExamples(fault, example, part));
    }
    space.monitor().refuseIfHalted();
    Throwable thrown = validity.firstThrown();
    List<Tally.Finding> findings = List.copyOf(inPart.values());
    inPart.clear();
    return new Tally(
        new TargetResult.Counts(
            inputs + search.counted(),
            0,
            range.candidates(),
            range.undefined(),
            range.unfinished(),
            inconclusive),
        Arrays.stream(inputsPerCase).boxed().toList(),
        findings,
        validity.lastToReject().orElse(-1),
        thrown == null ? null : thrown.getClass().getName(),
        range.overlaps(),
        space.roots().lacksStates());
  }

  /**
   * No part has the inputs that pass an earlier argument or result again. The walk has run them.
   */
  private void runReusing(Judge judge) {
    for (Part input : judge.reusing()) {
      Candidate candidate = space.candidate(extent);
      if (space.adopt(candidate, input)) {
        note(judge.oracle().judge(candidate), candidate, 0, judge.repeats());
      }
    }
  }

  private void note(Verdict verdict, Candidate candidate, int part, Repeats repeats) {
    if (verdict == Verdict.Plain.INCONCLUSIVE) {
      inconclusive++;
      return;
    }
    space.countCases(inputsPerCase);
    if (space.monitor().chance.isUsed()
        && verdict == Verdict.Plain.PASSED
        && repeated < MOST_REPEATED) {
      repeated++;
      repeats.addPassing(Parts.capture(candidate));
    }
    if (verdict instanceof Verdict.Broken broken) {
      Verdict.Fault fault = broken.fault();
      var none = new Tally.Finding(fault.kind(), fault.clause(), fault.place(), 0, List.of());
      Tally.Finding known = smallest.getOrDefault(fault, none);
      long rank = Batch.sizeOf(candidate) << 32 | part;
      List<Tally.Ranked> example =
          known.wants(rank)
              ? List.of(new Tally.Ranked(rank, Findings.example(broken, candidate)))
              : List.of();
      if (!example.isEmpty()) {
        smallest.put(fault, known.plus(0, example));
        repeats.addFailing(Parts.capture(candidate), fault, example.get(0).example());
      }
      inPart.put(fault, inPart.getOrDefault(fault, none).plus(1, example));
    }
  }

  private void replaceExamples(Verdict.Fault fault, Violation.Counterexample varying, int part) {
    long count = inPart.containsKey(fault) ? inPart.get(fault).count() : 1;
    // It ranks before any example that may have failed only by chance.
    List<Tally.Ranked> only = List.of(new Tally.Ranked(part, varying));
    inPart.put(fault, new Tally.Finding(fault.kind(), fault.clause(), fault.place(), count, only));
  }

  @Override
  public Optional<Progress> watch(Supplier<Progress> soFar) {
    return judge != null && judge.watchdog().look()
        ? Optional.of(ended(soFar.get(), judge.watchdog().ending()))
        : Optional.empty();
  }

  /** The progress with the halt of this sweep, and with what it had found in its last part. */
  public Progress ended(Progress soFar, Ending ending) {
    List<Tally.Finding> found = List.copyOf(inPart.values());
    return soFar.endedBy(
        ending, new Tally(TargetResult.Counts.NONE, List.of(), found, -1, null, false, false));
  }

  @Override
  public boolean wasHasty() {
    boolean hasty = space.validity().wasHasty();
    if (hasty) {
      smallest.clear();
    }
    return hasty;
  }

  @Override
  public long pulse() {
    return space.monitor().spent();
  }

  public List<String> notes() {
    return notes;
  }
}
