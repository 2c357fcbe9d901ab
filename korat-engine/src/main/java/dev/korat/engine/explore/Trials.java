package dev.korat.engine.explore;

import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.model.Violation;
import dev.korat.engine.oracle.Oracle;
import dev.korat.engine.oracle.Verdict;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Fingerprints;
import dev.korat.engine.search.Parts;
import dev.korat.engine.search.TestCases;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Runs inputs through the oracle, and keeps what comes of them: counts, tests and violations. */
final class Trials {
  /** A call that is longer might overflow the stack of the test's JVM, or make the suite slow. */
  private static final long MAX_STEPS_OF_EXTRA_TEST = 5_000;

  private static final int MAX_EXTRA_TESTS = 300;
  private static final int ATTEMPTS_FOR_TEST = 300;
  private static final int ATTEMPTS_FOR_COUNTEREXAMPLE = 20_000;

  private static final long STEPS_PER_CHARACTER = 4;
  private static final long MAX_CHARACTERS_OF_TESTS = 64 << 10;
  private static final long MAX_PAUSE_OF_TESTS = TimeUnit.SECONDS.toNanos(2);

  final Findings findings;
  private final Repeats repeats;
  private final Fingerprints seen = new Fingerprints();
  private final Space space;
  private final Oracle oracle;
  private final Shrinker shrinker;
  private final Monitor monitor;

  private final long[] inputsPerCase;
  private final Set<TestCase> tests = new LinkedHashSet<>();
  private final List<Part> seeds = new ArrayList<>();
  private final List<Part> written = new ArrayList<>();

  /** For each fault that only sampling has shown, how hard its example is to read. */
  private final Map<Verdict.Fault, Long> sampledFaults = new HashMap<>();

  private int extraTests;
  private long runs;
  private long inconclusive;
  private final boolean writesAll;
  private long printedByRun;
  private long pauseOfRun;
  private long printedByTests;
  private long printedByCounterexample;
  private long pauseOfTests;
  private boolean pausesTooLong;
  private boolean varies;

  /** How many of the tests have been repeated. */
  private int confirmed;

  Trials(Space space, Oracle oracle, TargetSpec target) {
    this.repeats = new Repeats(space, oracle);
    this.findings = new Findings(repeats);
    this.writesAll = target.bounds().scope() != null;
    this.space = space;
    this.oracle = oracle;
    this.shrinker = new Shrinker(space, oracle);
    this.monitor = space.monitor();

    this.inputsPerCase = new long[target.cases()];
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
      if (shrinker.shrink(
              input, ATTEMPTS_FOR_TEST, again -> again == Verdict.Plain.PASSED && reaches(news))
          != null) {
        addTest(input, true);
      }
    }
    return true;
  }

  /** Runs an input that was picked for what it reaches, and writes it as it is if it passes. */
  void runChosen(Candidate candidate) {
    Verdict verdict = seen.add(candidate) ? run(candidate) : null;
    if (verdict instanceof Verdict.Broken broken) {
      addSampled(broken, candidate);
    } else if (verdict == Verdict.Plain.PASSED) {
      addTest(Parts.capture(candidate), false);
    }
  }

  /** Runs an input, even if it has been run, and says whether it has become a passing test. */
  boolean runToWrite(Candidate candidate) {
    int before = tests.size();
    boolean isNew = seen.add(candidate);
    Verdict verdict = isNew ? run(candidate) : runUncounted(candidate);
    if (verdict instanceof Verdict.Broken broken && isNew) {
      addSampled(broken, candidate);
    } else if (verdict == Verdict.Plain.PASSED && isQuick()) {
      addTest(Parts.capture(candidate), false);
    }
    return tests.size() > before;
  }

  /** The verdict on an input, of which nothing is kept or counted. */
  Verdict preview(Candidate candidate) {
    return oracle.judge(candidate);
  }

  /** Whether the input that has just had this verdict would become a test. */
  boolean wouldKeep(Verdict verdict) {
    return verdict instanceof Verdict.Broken broken
        ? !findings.has(broken.fault()) || sampledFaults.containsKey(broken.fault())
        : verdict == Verdict.Plain.PASSED && isWorthATest();
  }

  /** The same as a sample, but it takes the place of a sampled counterexample that is larger. */
  void runSolved(Candidate candidate) {
    Verdict verdict = sampledFaults.isEmpty() ? null : preview(candidate);
    Long rival =
        verdict instanceof Verdict.Broken broken ? sampledFaults.remove(broken.fault()) : null;
    if (rival != null
        && verdict instanceof Verdict.Broken broken
        && isNew(candidate)
        && weightOf(candidate) < rival) {
      findings.dropExamples(broken.fault());
    }
    Set<Verdict.Fault> sampled = Set.copyOf(sampledFaults.keySet());
    runSample(candidate);
    sampledFaults.keySet().retainAll(sampled);
  }

  /** One for each slot, and one for each bit of the largest number. */
  private static long weightOf(Candidate candidate) {
    LongSummaryStatistics bits =
        Parts.capture(candidate).reachable().stream()
            .flatMap(part -> part.slots().stream())
            .mapToLong(slot ->
                slot instanceof Constant value
                    ? BigInteger.valueOf(value.bits()).abs().bitLength()
                    : 0)
            .summaryStatistics();
    return bits.getCount() + Math.max(bits.getMax(), 0);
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
      sampledFaults.put(fault, weightOf(shrinker.reduced()));
    } else {
      // The verdict varies from run to run, but the contract was broken all the same.
      findings.add(new Verdict.Broken(fault, broken.replay(), () -> message), candidate);
    }
  }

  private Verdict runUncounted(Candidate candidate) {
    long printed = monitor.printed;
    long paused = monitor.pauses.total();
    Verdict verdict = oracle.judge(candidate);
    printedByRun = monitor.printed - printed;
    pauseOfRun = monitor.pauses.total() - paused;
    if (printedByRun > 0) {
      // Rounded, since what is printed often has a time or a hash in it.
      monitor.charge(STEPS_PER_CHARACTER * Long.highestOneBit(printedByRun));
    }
    if (verdict instanceof Verdict.Broken broken && broken.replay() == Violation.Replay.FAILS) {
      printedByCounterexample = Math.max(printedByCounterexample, printedByRun);
    }
    return verdict;
  }

  private Verdict run(Candidate candidate) {
    Verdict verdict = runUncounted(candidate);
    runs++;
    if (verdict == Verdict.Plain.INCONCLUSIVE) {
      inconclusive++;
    } else {
      space.countCases(inputsPerCase);
    }
    return verdict;
  }

  private boolean isWorthATest() {
    return (tests.isEmpty() && !pausesTooLong)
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
    if (pauseOfRun > 0 && pauseOfTests + pauseOfRun > MAX_PAUSE_OF_TESTS && !writesAll) {
      pausesTooLong = true;
      return;
    }
    extraTests += extra ? 1 : 0;
    if (tests.add(TestCases.of(input))) {
      pauseOfTests += pauseOfRun;
      printedByTests += printedByRun;
      repeats.addPassing(input);
      written.add(input);
    }
  }

  /** Repeats the new tests and examples, and says whether each kept its verdict. */
  boolean confirm() {
    var varying = repeats.run(true);
    monitor.company.linger();
    monitor.refuseIfHalted();
    varying.forEach(findings::replace);
    varies |= !varying.isEmpty();
    confirmed = tests.size();
    return !varies;
  }

  boolean isNoisy() {
    return Math.max(printedByTests, printedByCounterexample) > MAX_CHARACTERS_OF_TESTS;
  }

  Stream<String> notes() {
    return Stream.of("some inputs have no test, because the tests would sleep or wait too long")
        .filter(note -> pausesTooLong);
  }

  /** The inputs that reached something new. */
  List<Part> seeds() {
    return seeds;
  }

  /** The inputs of the passing tests. */
  List<Part> written() {
    return written;
  }

  int testCount() {
    return tests.size();
  }

  long runs() {
    return runs;
  }

  void countInconclusive() {
    runs++;
    inconclusive++;
  }

  long inconclusive() {
    return inconclusive;
  }

  /** Where one verdict varies, any test may have passed by chance. */
  List<TestCase> tests() {
    return tests.stream().limit(varies ? 0 : confirmed).toList();
  }

  List<Long> inputsPerCase() {
    return Arrays.stream(inputsPerCase).boxed().toList();
  }
}
