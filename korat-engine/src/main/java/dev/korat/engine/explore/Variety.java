package dev.korat.engine.explore;

import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Parts;
import dev.korat.engine.search.Search;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * The pass that writes a few regression tests in which the values differ from each other and from
 * the defaults. The smallest inputs alone would not notice two fields swapped, or one never set.
 */
final class Variety {
  private static final int MOST_DRAWN = 8;
  private static final int MOST_NEIGHBOURS = 12;
  private static final int SCOPE = 3;
  private static final int ATTEMPTS = 40;
  private static final int PATIENCE = 200;
  private static final long STEPS = 1_000_000;
  private static final Extent SPARE_VALUES = new Extent(12, Extent.Values.NARROW);

  private final Space space;
  private final Trials trials;
  private final Candidate scratch;
  private final SplittableRandom random = new SplittableRandom(4);
  private long candidates;

  private Variety(Space space, Trials trials) {
    this.space = space;
    this.trials = trials;
    this.scratch = space.candidate(Extent.of(0));
  }

  /** Writes up to so many tests, and returns how many candidates it tried. */
  static long run(Space space, Trials trials, int tests) {
    Variety variety = new Variety(space, trials);
    boolean compares = Comparisons.applyTo(space.roots());
    int first = trials.testCount();
    int drawn = first + Math.min(MOST_DRAWN, compares ? (tests + 1) / 2 : tests);
    variety.draw(Extent.of(SCOPE), drawn);
    if (trials.testCount() == first) {
      // A constructor may refuse all the small values.
      variety.draw(new Extent(SCOPE, Extent.Values.BOUNDARY), drawn);
    }
    if (compares && trials.testCount() > first) {
      int last = Math.min(first + tests, trials.testCount() + MOST_NEIGHBOURS);
      variety.compareWithNeighbours(trials.written().get(first), last);
    }
    return variety.candidates;
  }

  private void draw(Extent extent, int lastTest) {
    Candidate candidate = space.candidate(extent);
    candidate.shuffle(random::nextInt);
    for (int i = 0; i < ATTEMPTS && trials.testCount() < lastTest; i++) {
      candidate.keepOnly(0);
      Search search = space.search(candidate, PATIENCE, STEPS);
      if (search.next()) {
        Part drawn = Parts.capture(candidate);
        // Every other input stays as it is, since a lookup needs a key that repeats.
        if (i % 2 == 1 || !write(distinct(drawn))) {
          write(drawn);
        }
      }
      candidates += search.candidates();
    }
  }

  /** Random objects are hardly ever equal, or differ in just one value. */
  private void compareWithNeighbours(Part input, int lastTest) {
    if (input.slots().get(0) instanceof Part self) {
      List<Part> others = new ArrayList<>(List.of(self));
      others.addAll(Lookalikes.neighbours(self, 1));
      for (int i = 0; i < others.size() && trials.testCount() < lastTest; i++) {
        Part pair = Comparisons.inputOf(input, List.of(self, others.get(i), self));
        pair.slots().set(2, pair.slots().get(0));
        write(pair);
      }
    }
  }

  private boolean write(Part input) {
    return space.adopt(scratch, input) && trials.runToWrite(scratch);
  }

  /**
   * A copy in which no number, character or string is the simplest or repeats, if there are enough.
   */
  private Part distinct(Part input) {
    Part copy = input.copy();
    Set<String> used = new HashSet<>();
    for (Location location : Location.allIn(copy)) {
      List<Constant> values = location.valuesLikeItsOwn(SPARE_VALUES);
      if (values.size() > 2 && (location.domain().scalar() != null || location.holdsText())) {
        List<Constant> unused =
            values.stream()
                .skip(1)
                .filter(value -> !used.contains(String.valueOf(value.reference())))
                .limit(SCOPE + 1)
                .toList();
        if (!unused.isEmpty()) {
          Constant value = unused.get(random.nextInt(unused.size()));
          used.add(String.valueOf(value.reference()));
          location.set(value);
        }
      }
    }
    return copy;
  }
}
