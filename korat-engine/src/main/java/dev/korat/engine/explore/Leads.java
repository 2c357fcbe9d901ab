package dev.korat.engine.explore;

import dev.korat.engine.finitization.Choice;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.InTurn;
import dev.korat.engine.finitization.Operation;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Roots;
import dev.korat.engine.finitization.States;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.search.Candidate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The pass over what the walk of the receiver's class has picked for this target: the calls that
 * reached most, and those that failed. Only the target's own oracle makes tests or violations of
 * them.
 */
final class Leads {
  private final Space space;
  private final Trials trials;
  private final List<States.Lead> leads;
  private final boolean needsResults;

  Leads(Space space, Trials trials, TargetSpec target) {
    this.space = space;
    this.trials = trials;
    this.leads = leadsOf(space.roots(), target);
    this.needsResults = needsResults(space.roots(), target);
  }

  private static List<States.Lead> leadsOf(Roots roots, TargetSpec target) {
    States own = ownStates(roots, target);
    // A lead has no values for static fields.
    boolean fits = roots.domains().size() == target.inputs().size();
    return own != null && fits ? own.listing().leads(target.member()) : List.of();
  }

  /** The inputs on which the walk has failed, and which no scope has, as they reuse an object. */
  static List<Part> failedWithHeldObjects(Roots roots, TargetSpec target) {
    return leadsOf(roots, target).stream()
        .filter(lead -> lead.rank() < 0 && lead.inputs().stream().anyMatch(InTurn::isEarlierResult))
        .map(lead -> inputOf(roots, lead.inputs()))
        .toList();
  }

  private static @Nullable States ownStates(Roots roots, TargetSpec target) {
    return roots.states().stream()
        .filter(states -> states.repertoire().type().raw().getName().equals(target.className()))
        .findFirst()
        .orElse(null);
  }

  /** Whether the target takes objects, such as nodes, that only earlier calls can give. */
  static boolean needsResults(Roots roots, TargetSpec target) {
    States own = ownStates(roots, target);
    Operation operation = own == null ? null : own.repertoire().operation(target.member());
    return own != null && operation != null && own.repertoire().needsResults(operation);
  }

  boolean areAllThereIs() {
    return needsResults;
  }

  /** Writes the tests that are among the best so many of the class. */
  void runPassing(int best) {
    Candidate candidate = space.candidate(Extent.of(0));
    space.monitor().cautious = true;
    for (States.Lead lead : leads) {
      if (lead.rank() >= 0
          && lead.rank() < best
          && space.adopt(candidate, inputOf(space.roots(), lead.inputs()))) {
        trials.runChosen(candidate);
      }
    }
    space.monitor().cautious = false;
  }

  void runFailing() {
    Candidate candidate = space.candidate(Extent.of(0));
    for (States.Lead lead : leads) {
      if (lead.rank() < 0) {
        space.monitor().cautious = !lead.small();
        for (List<Choice> inputs :
            lead.small() ? growingTo(lead.inputs()) : List.of(lead.inputs())) {
          if (space.adopt(candidate, inputOf(space.roots(), inputs))) {
            trials.runSample(candidate);
          }
        }
      }
    }
    space.monitor().cautious = false;
  }

  /** The same for an explicit scope, which has all the other inputs of its walk. */
  void runFailingWithHeldObjects(TargetSpec target) {
    Candidate candidate = space.candidate(Extent.of(0));
    for (Part input : failedWithHeldObjects(space.roots(), target)) {
      if (space.adopt(candidate, input)) {
        trials.runSample(candidate);
      }
    }
  }

  /**
   * The same call after each step of the sequence, which shows the oracle a method that is merely
   * slow.
   */
  private static List<List<Choice>> growingTo(List<Choice> inputs) {
    List<List<Choice>> all = new ArrayList<>(List.of(inputs));
    while (!inputs.isEmpty()
        && InTurn.addsCall(all.get(0).get(0))
        && inputs.stream().skip(1).noneMatch(Leads::isCalls)) {
      List<Choice> earlier = new ArrayList<>(inputs);
      earlier.set(0, ((Part) all.get(0).get(0)).slots().get(0));
      all.add(0, earlier);
    }
    return all;
  }

  private static boolean isCalls(Choice choice) {
    return choice instanceof Part part && part.isCall();
  }

  private static Part inputOf(Roots roots, List<Choice> inputs) {
    Part input = new Part(roots);
    input.slots().addAll(inputs);
    return input.copy();
  }
}
