package dev.korat.engine.explore;

import dev.korat.engine.finitization.Inference;
import dev.korat.engine.finitization.States;
import dev.korat.engine.model.Bounds;
import dev.korat.engine.model.TargetSpec;
import java.util.List;

/**
 * A target's share of the budgets, where its class is built by calls. Such an input costs as much
 * as all of its calls, and its class has been walked. The targets of that class share its tests,
 * most of which the walk picks.
 */
final class Shares {
  private static final int COST_OF_CALLS = 10;

  private Shares() {}

  static Bounds of(TargetSpec target, Class<?> tested, List<States> states, Inference inference) {
    Bounds given = target.bounds();
    if (given.scope() != null) {
      return given;
    }
    boolean cheap = states.stream().allMatch(each -> each.listing().walked().longest() <= 2);
    int tests = given.maxTests();
    for (States each : states) {
      boolean own = target.general() && each.repertoire().type().raw() == tested;
      if (own || !cheap) {
        int targets =
            own ? targetsOf(target, inference).size() : each.repertoire().operations().size();
        tests = Math.min(tests, share(given, each.listing().tests(), targets));
      }
    }
    if (target.general() && makes(target, tested)) {
      List<TargetSpec> all = targetsOf(target, inference);
      if (all.stream().anyMatch(TargetSpec::hasReceiver)) {
        // It needs no walk of its class, and so can only guess how many tests that picks.
        tests = Math.min(tests, share(given, chosenTests(given) / 2, all.size()));
      }
    }
    long inputs = cheap ? given.maxInputs() : Math.max(1, given.maxInputs() / COST_OF_CALLS);
    return new Bounds(null, tests, inputs);
  }

  /** How many tests the walk of a class may pick. */
  static int chosenTests(Bounds given) {
    return given.maxTests() * 3 / 4;
  }

  private static int share(Bounds given, int picked, int targets) {
    int rest = given.maxTests() * 9 / 10 - Math.min(picked, chosenTests(given));
    return Math.max(1, rest / Math.max(1, targets));
  }

  private static List<TargetSpec> targetsOf(TargetSpec target, Inference inference) {
    return inference.api(target.className()).contracts();
  }

  /** Whether it is a constructor or a factory. A record is not built by calls. */
  private static boolean makes(TargetSpec target, Class<?> tested) {
    return !tested.isRecord()
        && !target.hasReceiver()
        && (target.name().equals("<init>")
            || target.descriptor().endsWith(")" + tested.descriptorString()));
  }
}
