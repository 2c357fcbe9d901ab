package dev.korat.engine.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares whole searches of one target, for what can differ only between class loaders. */
public final class Reruns {
  private Reruns() {}

  /** The first result with no test left that could pass or fail by chance, if the two disagree. */
  public static Optional<TargetResult> disagreement(TargetResult first, TargetResult second) {
    List<Violation> varying = new ArrayList<>();
    Stream.concat(varyingIn(first, second), varyingIn(second, first))
        .filter(found -> varying.stream().noneMatch(found::isLike))
        .forEachOrdered(varying::add);
    if (varying.isEmpty()) {
      return Optional.empty();
    }
    Stream<Violation> steady =
        first.violations().stream().filter(found -> varying.stream().noneMatch(found::isLike));
    return Optional.of(
        new TargetResult(
            null,
            first.scope(),
            first.exhaustive(),
            first.counts(),
            List.of(),
            Stream.concat(steady, varying.stream()).toList(),
            first.inputsPerCase(),
            first.notes(),
            first.seconds(),
            first.noisy(),
            Evidence.ofSearch(first.evidence().bounds(), List.of()),
            first.origins()));
  }

  /** Whether one search has seen a verdict vary. */
  public static boolean varies(TargetResult result) {
    return result.violations().stream()
        .anyMatch(found -> found.smallest().get(0).replay() == Violation.Replay.VARIES);
  }

  private static Stream<Violation> varyingIn(TargetResult one, TargetResult other) {
    return one.violations().stream()
        .filter(found -> other.untested() == null && found.smallest().get(0).replay().hasTest())
        .filter(found -> other.violations().stream().noneMatch(again -> agree(found, again)))
        .map(Reruns::varying);
  }

  /** Both searches go smallest first, so they have the same examples unless a verdict differs. */
  private static boolean agree(Violation one, Violation other) {
    return one.isLike(other) && inputsOf(one).equals(inputsOf(other));
  }

  private static Set<TestCase> inputsOf(Violation violation) {
    return violation.smallest().stream()
        .map(Violation.Counterexample::test)
        .collect(Collectors.toSet());
  }

  private static Violation varying(Violation found) {
    Violation.Counterexample example =
        found
            .smallest()
            .get(0)
            .varying(
                "another search, in which its enums had other hashes or its sets another order, ended otherwise.");
    return new Violation(
        found.kind(), found.clause(), found.place(), found.count(), List.of(example));
  }
}
