package dev.korat.plugin.generate;

import dev.korat.engine.model.Evidence;
import dev.korat.engine.model.Evidence.Observation;
import dev.korat.engine.model.Pinnable;
import dev.korat.engine.model.TargetResult;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Leaves out of a target's observations the values that a regression test must not assert. */
final class SteadyValues {
  private final List<Observation> here;
  private final List<Observation> there;
  private final boolean repeated;
  private final boolean results;
  private final boolean states;

  private SteadyValues(List<Observation> here, List<Observation> there) {
    this.here = here;
    this.there = there;
    this.repeated = here.size() == there.size() && agree(Pinnable::thrown);
    this.results = repeated && agree(Pinnable::literal) && agree(Pinnable::result);
    this.states = repeated && agree(Pinnable::after);
  }

  /**
   * The first evidence, with only the values that the second repeats. What varies in one test may
   * agree in another by chance, so it is left out of all: the results, or the states, or both.
   */
  static Evidence of(Evidence here, Evidence there) {
    SteadyValues values = new SteadyValues(here.tests(), there.tests());
    return new Evidence(
        here.bounds(),
        here.scopes(),
        IntStream.range(0, here.tests().size()).mapToObj(values::observation).toList(),
        here.scenes(),
        here.gallery(),
        here.classes());
  }

  /** The result, with a note on why if none of its tests asserts anything. */
  static TargetResult explained(TargetResult result) {
    List<Observation> seen = result.evidence().tests();
    boolean asserts =
        IntStream.range(0, seen.size()).anyMatch(i -> seen.get(i).assertsOf(result.tests().get(i)));
    if (asserts || result.tests().isEmpty()) {
      return result;
    }
    String reason =
        seen.stream()
            .map(Observation::doubt)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(
                seen.isEmpty()
                    ? "they could not be run again"
                    : "the call returns nothing, and static state is not pinned");
    return result.withNote("its tests assert no value, because " + reason);
  }

  private Observation observation(int test) {
    Observation seen = here.get(test);
    Pinnable values = seen.pinnable();
    if (values == null) {
      return seen;
    }
    if (!repeated || there.get(test).pinnable() == null) {
      return seen.doubting(null, Observation.DIFFERS_ELSEWHERE);
    }
    values = results ? values : values.withoutResult();
    values = states ? values : values.withoutState();
    return results && states ? seen : seen.doubting(values, Observation.DIFFERS_ELSEWHERE);
  }

  private boolean agree(Function<Pinnable, @Nullable Object> value) {
    for (int i = 0; i < here.size(); i++) {
      Pinnable one = here.get(i).pinnable();
      Pinnable other = there.get(i).pinnable();
      if (one != null && other != null && !Objects.equals(value.apply(one), value.apply(other))) {
        return false;
      }
    }
    return true;
  }
}
