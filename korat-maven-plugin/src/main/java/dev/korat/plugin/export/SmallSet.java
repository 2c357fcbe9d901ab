package dev.korat.plugin.export;

import dev.korat.engine.model.Evidence.Observation;
import dev.korat.plugin.emit.NamedTest;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Picks a few of a target's tests that hit every probe and meet every spec case that all of them
 * do. JaCoCo derives lines and branches from the probes alone, so its figures stay the same.
 */
final class SmallSet {
  private SmallSet() {}

  /** A probe of a class, or a spec case or premise. */
  private record Goal(String className, int index) {}

  /** Takes an observation for each test's index. Keeps the order, and prefers earlier tests. */
  static List<NamedTest> of(List<NamedTest> tests, List<Observation> observations) {
    Map<Goal, Integer> numbers = new HashMap<>();
    List<BitSet> reached =
        tests.stream().map(test -> goals(observations.get(test.index()), numbers)).toList();
    List<Integer> chosen = new ArrayList<>();
    BitSet open = new BitSet();
    reached.forEach(open::or);
    while (!open.isEmpty()) {
      int best = mostUseful(reached, open);
      chosen.add(best);
      open.andNot(reached.get(best));
    }
    // Later picks may have made an early one needless.
    for (Integer pick : List.copyOf(chosen)) {
      BitSet own = (BitSet) reached.get(pick).clone();
      chosen.stream().filter(other -> !other.equals(pick)).map(reached::get).forEach(own::andNot);
      if (own.isEmpty()) {
        chosen.remove(/* element */ pick);
      }
    }
    return chosen.stream().sorted().map(tests::get).toList();
  }

  private static BitSet goals(Observation seen, Map<Goal, Integer> numbers) {
    List<Goal> goals = new ArrayList<>();
    // Every test reaches this one, so that a target keeps a test even if it has no probe.
    goals.add(new Goal("", -1));
    seen.cases().stream().forEach(index -> goals.add(new Goal("", index)));
    seen.probes().forEach((type, hit) -> hit.stream().forEach(i -> goals.add(new Goal(type, i))));
    BitSet bits = new BitSet();
    for (Goal goal : goals) {
      bits.set(numbers.computeIfAbsent(goal, _ -> numbers.size()));
    }
    return bits;
  }

  private static int mostUseful(List<BitSet> reached, BitSet open) {
    int best = 0;
    int most = 0;
    for (int i = 0; i < reached.size(); i++) {
      BitSet gain = (BitSet) reached.get(i).clone();
      gain.and(open);
      if (gain.cardinality() > most) {
        best = i;
        most = gain.cardinality();
      }
    }
    return best;
  }
}
