package dev.korat.engine.explore;

import dev.korat.engine.finitization.Part;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.oracle.Oracle;
import dev.korat.engine.oracle.Verdict;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Fingerprints;
import dev.korat.engine.search.Parts;
import dev.korat.engine.search.TestCases;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Runs inputs through the oracle, and keeps what comes of them: counts, tests and violations. */
final class Trials {
  /** A call that is longer might overflow the stack of the test's JVM, or make the suite slow. */
  private static final long MAX_STEPS_OF_EXTRA_TEST = 5_000;

  private static final int MAX_EXTRA_TESTS = 300;
  private static final int ATTEMPTS_FOR_TEST = 300;
  private static final int ATTEMPTS_FOR_COUNTEREXAMPLE = 20_000;

  final Findings findings = new Findings();
  private final Fingerprints seen = new Fingerprints();
  private final Space space;
  private final Oracle oracle;
  private final Shrinker shrinker;
  private final Monitor monitor;

  private final long[] inputsPerCase;
  private final Set<TestCase> tests = new LinkedHashSet<>();
  private final List<Part> seeds = new ArrayList<>();
  private int extraTests;
  private long runs;
  private long inconclusive;

  Trials(Space space, Oracle oracle, int cases) {
    this.space = space;
    this.oracle = oracle;
    this.shrinker = new Shrinker(space, oracle);
    this.monitor = space.monitor();

    this.inputsPerCase = new long[cases];
  }

  boolean isNew(Candidate candidate) {
    return !seen.contains(candidate);
  }

  /** Runs the next input of an exhaustive search that goes smallest first. */
  void runInOrder(Candidate candidate, boolean write) {
    seen.add(candidate);
    Verdict verdict = run(candidate);
    if (verdict instanceof Verdict.Broken broken) {
      findings.add(broken, candidate);
    } else if (verdict == Verdict.Plain.PASSED && (write || isWorthATest())) {
      addTest(Parts.capture(candidate), !write);
    }
  }

  /** Runs an input from a space too large to finish, and says whether it was a new one. */
  boolean runSample(Candidate candidate) {
    if (!seen.add(candidate)) {
      return false;
    }
    Verdict verdict = run(candidate);
    if (verdict instanceof Verdict.Broken broken) {
      addSampled(broken, candidate);
    } else if (verdict == Verdict.Plain.PASSED && isWorthATest()) {
      Part input = Parts.capture(candidate);
      BitSet news = monitor.coverage.news();
      if (shrinker.shrink(input, ATTEMPTS_FOR_TEST, again -> again == verdict && reaches(news))
          != null) {
        addTest(input, true);
      }
    }
    return true;
  }

  /** For a pass that has to see what the run reads, even if the input is not new. */
  void runAgainOrSample(Candidate candidate) {
    if (!runSample(candidate)) {
      oracle.judge(candidate);
    }
  }

  private void addSampled(Verdict.Broken broken, Candidate candidate) {
    Verdict.Fault fault = broken.fault();
    if (findings.has(fault)) {
      findings.addUnwritten(fault);
      return;
    }
    String message = broken.message().get();
    Predicate<Verdict> same =
        verdict -> verdict instanceof Verdict.Broken b && b.fault().equals(fault);
    Verdict reduced = shrinker.shrink(Parts.capture(candidate), ATTEMPTS_FOR_COUNTEREXAMPLE, same);
    if (reduced instanceof Verdict.Broken smaller) {
      findings.add(smaller, shrinker.reduced());
    } else {
      // The verdict varies from run to run, but the contract was broken all the same.
      findings.add(new Verdict.Broken(fault, broken.replay(), () -> message), candidate);
    }
  }

  private Verdict run(Candidate candidate) {
    Verdict verdict = oracle.judge(candidate);
    runs++;
    if (verdict == Verdict.Plain.INCONCLUSIVE) {
      inconclusive++;
    } else {
      space.countCases(inputsPerCase);
    }
    return verdict;
  }

  private boolean isWorthATest() {
    return tests.isEmpty()
        || (monitor.coverage.hasNews() && isQuick() && extraTests < MAX_EXTRA_TESTS);
  }

  private boolean isQuick() {
    return monitor.callSteps() <= MAX_STEPS_OF_EXTRA_TEST;
  }

  private boolean reaches(BitSet probes) {
    BitSet reached = monitor.coverage.news();
    return (tests.isEmpty() || isQuick()) && probes.stream().allMatch(reached::get);
  }

  private void addTest(Part input, boolean extra) {
    if (monitor.coverage.hasNews() || seeds.isEmpty()) {
      seeds.add(input);
    }
    monitor.coverage.keepNews();
    extraTests += extra ? 1 : 0;
    tests.add(TestCases.of(input));
  }

  /** The inputs that reached something new. */
  List<Part> seeds() {
    return seeds;
  }

  long runs() {
    return runs;
  }

  long inconclusive() {
    return inconclusive;
  }

  List<TestCase> tests() {
    return List.copyOf(tests);
  }

  List<Long> inputsPerCase() {
    return Arrays.stream(inputsPerCase).boxed().toList();
  }
}
