package dev.korat.engine.explore;

import dev.korat.engine.hook.Monitor;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.oracle.Oracle;
import dev.korat.engine.oracle.Verdict;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Parts;
import dev.korat.engine.search.TestCases;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Runs inputs through the oracle, and keeps what comes of them: counts, tests and violations. */
final class Trials {
  /** A call that is longer might overflow the stack of the test's JVM, or make the suite slow. */
  private static final long MAX_STEPS_OF_EXTRA_TEST = 5_000;

  private static final int MAX_EXTRA_TESTS = 500;

  final Findings findings = new Findings();
  private final Oracle oracle;
  private final Shrinker shrinker;
  private final Monitor monitor;
  private final long[] inputsPerCase;
  private final Set<TestCase> tests = new LinkedHashSet<>();
  private int extraTests;
  private long runs;
  private long inconclusive;

  Trials(Oracle oracle, Shrinker shrinker, Monitor monitor, int cases) {
    this.oracle = oracle;
    this.shrinker = shrinker;
    this.monitor = monitor;
    this.inputsPerCase = new long[cases];
  }

  /** Runs the next input of an exhaustive search that goes smallest first. */
  void runInOrder(Candidate candidate, boolean write) {
    if (run(candidate, true, write) instanceof Verdict.Broken broken) {
      findings.add(broken, candidate);
    }
  }

  /** Runs an input that was picked from a space too large to finish. */
  void runSample(Candidate candidate, boolean small) {
    if (run(candidate, small, false) instanceof Verdict.Broken broken) {
      if (findings.has(broken.fault())) {
        findings.addUnwritten(broken.fault());
      } else {
        shrinker.shrink(candidate, broken, small, findings);
      }
    }
  }

  private Verdict run(Candidate candidate, boolean small, boolean write) {
    Verdict verdict = oracle.judge(candidate, small);
    runs++;
    if (verdict == Verdict.Plain.INCONCLUSIVE) {
      inconclusive++;
      return verdict;
    }
    BitSet cases = monitor.cases();
    for (int i = cases.nextSetBit(0); i >= 0; i = cases.nextSetBit(i + 1)) {
      inputsPerCase[i]++;
      monitor.coverage.reach(i % Sandbox.RESERVED_PROBES);
    }
    if (verdict == Verdict.Plain.PASSED && (write || isWorthATest())) {
      monitor.coverage.keepNews();
      extraTests += write ? 0 : 1;
      tests.add(TestCases.of(Parts.capture(candidate)));
    }
    return verdict;
  }

  private boolean isWorthATest() {
    return tests.isEmpty()
        || (monitor.coverage.hasNews()
            && monitor.callSteps() <= MAX_STEPS_OF_EXTRA_TEST
            && extraTests < MAX_EXTRA_TESTS);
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
