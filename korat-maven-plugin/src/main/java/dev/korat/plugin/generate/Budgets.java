package dev.korat.plugin.generate;

import dev.korat.engine.model.Bounds;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/**
 * The budgets that the user has left open. They fall as a module grows, and in steps, so that a new
 * target seldom changes those of the others.
 */
final class Budgets {
  private static final int USUAL_TESTS = 10_000;
  private static final List<Integer> TESTS =
      List.of(Bounds.DEFAULT_MAX_TESTS, 150, 100, 70, 50, 35, 25, 15, 10, 7, 5, 3, 2);

  private static final long USUAL_INPUTS = 15_000_000;
  private static final List<Long> INPUTS =
      List.of(Bounds.DEFAULT_MAX_INPUTS, 70_000L, 50_000L, 35_000L, 25_000L);
  private static final long FEWEST_INPUTS = 15_000;

  private Budgets() {}

  /** Takes the number of targets in the module. */
  static Bounds of(Limits limits, int targets) {
    int tests = TESTS.stream().filter(each -> each <= USUAL_TESTS / targets).findFirst().orElse(1);
    return new Bounds(
        limits.scope(),
        limits.scope() != null
            ? Bounds.MOST_TESTS
            : Objects.requireNonNullElse(limits.maxTests(), tests),
        Objects.requireNonNullElse(limits.maxInputs(), inputs(targets)));
  }

  private static long inputs(int targets) {
    return INPUTS.stream()
        .filter(each -> each * targets <= USUAL_INPUTS)
        .findFirst()
        .orElse(FEWEST_INPUTS);
  }

  /** What to tell a user whose module is checked less deeply for its size. */
  static Optional<String> notice(Limits limits, int targets) {
    return Optional.of(inputs(targets))
        .filter(inputs ->
            inputs < Bounds.DEFAULT_MAX_INPUTS
                && limits.maxInputs() == null
                && limits.scope() == null)
        .map(inputs ->
            String.format(
                Locale.ROOT,
                "With %,d targets, each gets up to %,d inputs. maxInputs sets another number.",
                targets,
                inputs));
  }
}
