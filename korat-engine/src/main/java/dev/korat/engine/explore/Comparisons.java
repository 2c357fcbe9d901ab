package dev.korat.engine.explore;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Domain;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Roots;
import dev.korat.engine.finitization.States;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.search.Candidate;
import java.util.List;

/**
 * The pass for the general contracts of {@code equals} and {@code compareTo}. Their inputs grow
 * with the cube of the states, so it builds groups of objects once, compares each with each, and
 * hands only the suspects to the oracle.
 */
final class Comparisons {
  private static final long PAIRS_PER_INPUT = 2;
  private static final long STEPS_PER_PAIR = 200;

  private Comparisons() {}

  /** Whether the target takes a third object like its receiver. */
  static boolean applyTo(Roots roots) {
    List<Domain> domains = roots.domains();
    return roots.inputCount() == 3 && domains.get(2).equals(domains.get(0));
  }

  static void run(Space space, Trials trials, TargetSpec target) {
    if (!applyTo(space.roots()) || trials.seeds().isEmpty()) {
      return;
    }
    Monitor monitor = space.monitor();
    long pairs = PAIRS_PER_INPUT * target.bounds().maxInputs();
    long lastStep = monitor.spent() + pairs * STEPS_PER_PAIR;
    Candidate candidate = space.candidate(Extent.of(0));
    for (List<Choice> group : groups(space.roots(), trials)) {
      long cost = (long) group.size() * group.size();
      if (cost <= pairs && monitor.spent() < lastStep) {
        pairs -= cost;
        Relation relation = new Relation(monitor, target.name().equals("compareTo"), lastStep);
        for (List<Choice> suspects : relation.suspectsAmong(group)) {
          if (space.adopt(candidate, inputOf(trials.seeds().get(0), suspects))) {
            trials.runSample(candidate);
          }
        }
      }
    }
  }

  private static List<List<Choice>> groups(Roots roots, Trials trials) {
    List<States> states =
        roots.states().stream().filter(roots.domain(0).shapes()::contains).toList();
    List<Choice> tested = trials.written().stream().map(input -> input.slots().get(0)).toList();
    return Lookalikes.groups(states, tested);
  }

  /** An input of three objects that share nothing, with the static fields of another. */
  static Part inputOf(Part other, List<Choice> objects) {
    Part input = other.copy();
    for (int i = 0; i < objects.size(); i++) {
      input.slots().set(i, objects.get(i) instanceof Part part ? part.copy() : objects.get(i));
    }
    return input;
  }
}
