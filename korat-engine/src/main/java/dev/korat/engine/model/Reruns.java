package dev.korat.engine.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
            first.noisy()));
  }

  private static Stream<Violation> varyingIn(TargetResult one, TargetResult other) {
    return one.violations().stream()
        .flatMap(
            found ->
                found.smallest().stream()
                    .filter(example -> example.replay().hasTest() && passes(found, example, other))
                    .limit(1)
                    .map(
                        example ->
                            new Violation(
                                found.kind(),
                                found.clause(),
                                found.place(),
                                found.count(),
                                List.of(example.varying()))));
  }

  private static boolean passes(
      Violation violation, Violation.Counterexample example, TargetResult other) {
    return other.tests().contains(example.test())
        || (other.untested() == null && other.violations().stream().noneMatch(violation::isLike));
  }
}
