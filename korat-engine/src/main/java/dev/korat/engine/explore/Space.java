package dev.korat.engine.explore;

import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Roots;
import dev.korat.engine.hook.Monitor;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Parts;
import dev.korat.engine.search.Search;
import dev.korat.engine.search.Validity;
import java.util.BitSet;

/** The inputs of one target and the predicate that picks the valid ones. */
record Space(Roots roots, Validity validity, Monitor monitor) {

  Candidate candidate(Extent extent) {
    return new Candidate(roots, extent, monitor);
  }

  Search search(Candidate candidate, long maxCandidates, long maxSteps) {
    return new Search(candidate, validity, monitor).within(maxCandidates, maxSteps);
  }

  /** Makes the candidate stand for an edited input, and says whether that is valid. */
  boolean adopt(Candidate candidate, Part input) {
    for (Part part : input.reachable()) {
      for (int i = 0; i < part.slots().size(); i++) {
        if (part.slots().get(i) instanceof Part held
            && held.shape().isSequence()
            && !part.shape().domain(i).allowsLength(held.length())) {
          return false;
        }
      }
    }
    Parts.adopt(candidate, input);
    return validity.accepts(candidate, -1) && candidate.complete();
  }

  /** Counts the input that has just been judged for each spec case whose precondition it met. */
  void countCases(long[] inputsPerCase) {
    BitSet cases = monitor.cases();
    for (int i = cases.nextSetBit(0); i >= 0; i = cases.nextSetBit(i + 1)) {
      inputsPerCase[i]++;
    }
  }
}
