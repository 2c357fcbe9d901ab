package dev.korat.plugin.generate;

import dev.korat.engine.model.Evidence;
import dev.korat.engine.model.Evidence.Observation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Leaves out of a target's observations the values that a regression test must not assert. */
final class SteadyValues {
  private final List<Observation> here;
  private final List<Observation> there;

  private SteadyValues(List<Observation> here, List<Observation> there) {
    this.here = here;
    this.there = there;
  }

  /**
   * The first evidence, with only the values that the second repeats. What varies in one test may
   * agree in another by chance, so it is left out of all: the results, or the states, or both.
   */
  static Evidence of(Evidence here, Evidence there) {
    return new Evidence(
        here.bounds(),
        here.scopes(),
        new SteadyValues(here.tests(), there.tests()).observations(),
        here.scenes(),
        here.gallery(),
        here.classes());
  }

  private List<Observation> observations() {
    boolean repeated = here.size() == there.size() && agree(Observation::thrown);
    boolean results = repeated && agree(Observation::literal) && agree(Observation::result);
    boolean states = repeated && agree(Observation::after);
    List<Observation> steady = new ArrayList<>();
    for (Observation seen : here) {
      steady.add(
          new Observation(
              seen.probes(),
              seen.cases(),
              results ? seen.literal() : null,
              results ? seen.result() : null,
              seen.thrown(),
              states ? seen.after() : "",
              repeated && isSteady(steady.size())));
    }
    return steady;
  }

  private boolean agree(Function<Observation, @Nullable Object> value) {
    return IntStream.range(0, here.size())
        .filter(this::isSteady)
        .allMatch(i -> Objects.equals(value.apply(here.get(i)), value.apply(there.get(i))));
  }

  private boolean isSteady(int test) {
    return here.get(test).steady() && there.get(test).steady();
  }
}
