package dev.korat.plugin.report;

import dev.korat.engine.model.Evidence;
import dev.korat.engine.model.Origins;
import dev.korat.engine.model.TargetResult;
import dev.korat.engine.model.Way;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * What a pass rests on.
 *
 * @param covered the inputs that were all run
 * @param bounds the values that those are made of
 * @param assumed what has to be true for the pass to hold of all inputs
 */
public record Hypothesis(String covered, List<Evidence.Bound> bounds, List<String> assumed) {
  private static final int MOST_NAMED = 5;
  private static final String THOSE = "those";

  static Hypothesis of(TargetResult result, boolean hasParameters) {
    // Static fields that are searched are inputs too.
    boolean hasInputs = hasParameters || result.counts().inputs() + result.counts().sampled() > 1;
    List<Evidence.Bound> bounds = result.evidence().bounds();
    TargetResult.Counts counts = result.counts();
    List<String> assumed = new ArrayList<>();
    boolean byCalls = bounds.stream().anyMatch(Hypothesis::isReach);
    if (hasInputs) {
      assumed.add(
          (byCalls ? "Larger inputs and longer sequences of calls" : "Larger inputs")
              + " behave like these."
              + (counts.sampled() == 0
                  ? ""
                  : " A sample of " + inputs(counts.sampled(), "") + " beyond these bounds did."));
    }
    if (bounds.stream().anyMatch(bound -> !isCount(bound))) {
      assumed.add("These values stand for all others of their types.");
    }
    if (byCalls) {
      assumed.add("An object that was built by calls is changed by no code but those methods.");
    }
    for (Origins.Built built : result.origins().classes()) {
      if (built.walked() != null && built.way() == Way.CALLS) {
        built
            .walked()
            .leftOut()
            .forEach(cause ->
                assumed.add(
                    "The states of "
                        + TargetReport.typeName(built.className())
                        + " that are missing behave alike: "
                        + cause
                        + "."));
      }
    }
    if (counts.inconclusive() > 0) {
      assumed.add(
          "The "
              + inputs(counts.inconclusive(), "")
              + " that took too long or too much memory to judge would have passed.");
    }
    if (counts.unfinished() > 0) {
      assumed.add(
          "The candidates on which a precondition or an invariant did not end are invalid.");
    }
    assumed.add("The outcome depends on nothing but the input.");
    return new Hypothesis(covered(result, hasInputs), bounds, assumed);
  }

  private static String covered(TargetResult result, boolean hasInputs) {
    long count = result.counts().inputs();
    if (!hasInputs && count == 1 && result.exhaustive()) {
      return "the one call that there is";
    }
    if (!result.exhaustive()) {
      return "no scope in full: " + inputs(count + result.counts().sampled(), "") + " in all";
    }
    List<Evidence.Bound> bounds = result.evidence().bounds();
    String named =
        bounds.stream()
            .filter(bound -> !bound.equals(Evidence.Bound.OTHERS_BEFORE))
            .limit(MOST_NAMED)
            .map(Hypothesis::phrase)
            .collect(Collectors.joining("; "));
    return (count == 1 ? "the one valid input" : "all " + inputs(count, "valid "))
        + (bounds.isEmpty()
            ? " of scope " + result.scope()
            : bounds.contains(Evidence.Bound.OTHERS_BEFORE)
                ? " of the scopes that were run, the last of which has " + named
                : " with " + named)
        + (bounds.size() > MOST_NAMED
            ? "; and " + (bounds.size() - MOST_NAMED) + " more bounds"
            : "");
  }

  private static String phrase(Evidence.Bound bound) {
    if (isReach(bound)) {
      return "the " + bound.name() + bound.values().substring(THOSE.length());
    }
    return isCount(bound)
        ? bound.values() + " " + bound.name()
        : bound.name() + " " + bound.values();
  }

  /** Such as "states of Stack" and "those that up to 4 calls reach". */
  private static boolean isReach(Evidence.Bound bound) {
    return bound.name().startsWith("states of ") && bound.values().startsWith(THOSE + " ");
  }

  private static boolean isCount(Evidence.Bound bound) {
    return bound.values().startsWith("up to ");
  }

  private static String inputs(long count, String kind) {
    return String.format(Locale.ROOT, "%,d %sinput%s", count, kind, count == 1 ? "" : "s");
  }
}
