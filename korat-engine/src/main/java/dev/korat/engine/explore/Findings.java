package dev.korat.engine.explore;

import dev.korat.engine.model.Violation;
import dev.korat.engine.oracle.Verdict;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Parts;
import dev.korat.engine.search.TestCases;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The violations of one target. Inputs come smallest first, so the first few of each are kept. */
final class Findings {

  private static final class Finding {
    long count;
    boolean outdone;
    final List<Violation.Counterexample> smallest = new ArrayList<>();
  }

  private final Map<Verdict.Fault, Finding> findings = new LinkedHashMap<>();
  private final Repeats repeats;
  private long count;

  /** Takes what will run each example again. */
  Findings(Repeats repeats) {
    this.repeats = repeats;
  }

  /** Counts a violation that the candidate has just shown. */
  void add(Verdict.Broken broken, Candidate candidate) {
    Finding finding = count(broken.fault());
    if (finding.outdone) {
      finding.smallest.clear();
      finding.outdone = false;
    }
    if (finding.smallest.size() < broken.replay().wanted()) {
      Violation.Counterexample example = example(broken, candidate);
      if (finding.smallest.stream().noneMatch(known -> known.test().equals(example.test()))) {
        finding.smallest.add(example);
        repeats.addFailing(Parts.capture(candidate), broken.fault(), example);
      }
    }
  }

  static Violation.Counterexample example(Verdict.Broken broken, Candidate candidate) {
    String message = broken.message().get();
    var example =
        new Violation.Counterexample(
            TestCases.of(Parts.capture(candidate)), message, broken.replay());
    return broken.replay() == Violation.Replay.VARIES ? example.varying() : example;
  }

  /** Puts an input that shows a fault only at times in the place of the fault's other examples. */
  void replace(Verdict.Fault fault, Violation.Counterexample varying) {
    Finding finding = findings.containsKey(fault) ? findings.get(fault) : count(fault);
    finding.smallest.clear();
    finding.smallest.add(varying);
  }

  /** Counts a violation on an input that is too large to be worth a test. */
  void addUnwritten(Verdict.Fault fault) {
    count(fault);
  }

  private Finding count(Verdict.Fault fault) {
    Finding finding = findings.computeIfAbsent(fault, key -> new Finding());
    finding.count++;
    count++;
    return finding;
  }

  /** How many inputs broke the contract. */
  long count() {
    return count;
  }

  /** Whether there is an example of the fault. */
  boolean has(Verdict.Fault fault) {
    return findings.containsKey(fault) && !findings.get(fault).outdone;
  }

  /** The next example of the fault will take the place of those that it has. */
  void dropExamples(Verdict.Fault fault) {
    Objects.requireNonNull(findings.get(fault)).outdone = true;
  }

  List<Violation> violations() {
    List<Violation> violations = new ArrayList<>();
    findings.forEach((fault, found) ->
        violations.add(
            new Violation(
                fault.kind(),
                fault.clause(),
                fault.place(),
                found.count,
                List.copyOf(found.smallest))));
    return violations;
  }
}
