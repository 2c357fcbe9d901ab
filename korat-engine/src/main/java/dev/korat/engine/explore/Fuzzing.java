package dev.korat.engine.explore;

import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.search.Candidate;
import dev.korat.engine.search.Parts;
import dev.korat.engine.search.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The last of the sampling passes: seeded random inputs with boundary values, and edits of the
 * inputs that reached new branches. It finds what needs several unusual values at once.
 */
final class Fuzzing {
  private static final int[] SCOPES = {2, 3, 5, Shapes.MAX_SCOPE};
  private static final int[] PATIENCE = {2, 20, 20, 200, 2_000};
  private static final int RECENT = 64;
  private static final int MAX_REPAIRS = 4;

  private final Space space;
  private final Trials trials;
  private final Allowance allowance;
  private final SplittableRandom random = new SplittableRandom(2);
  private final Mutations mutations = new Mutations(random);
  private final List<Candidate> candidates = new ArrayList<>();
  private final List<Part> recent = new ArrayList<>();

  /** How many times in ten a slot of the next random input starts at its simplest value. */
  private int plainness;

  private Fuzzing(Space space, Trials trials, Allowance allowance) {
    this.space = space;
    this.trials = trials;
    this.allowance = allowance;
    for (int scope : SCOPES) {
      Candidate candidate = space.candidate(new Extent(scope, Extent.Values.BOUNDARY));
      candidate.shuffle(options -> random.nextInt(10) < plainness ? 0 : random.nextInt(options));
      candidates.add(candidate);
    }
  }

  static void run(Space space, Trials trials, Allowance allowance) {
    Fuzzing fuzzing = new Fuzzing(space, trials, allowance);
    while (allowance.isLeft() && allowance.hasCandidates()) {
      fuzzing.tryOne();
    }
  }

  private void tryOne() {
    Candidate candidate = mutations.pick(candidates);
    List<Part> seeds = random.nextBoolean() ? trials.seeds() : recent;
    boolean anew = seeds.isEmpty() || random.nextInt(4) == 0;
    boolean valid = anew ? draw(candidate) : edit(candidate, mutations.pick(seeds));
    if (valid) {
      boolean isNew = trials.runSample(candidate);
      allowance.takeInput(candidate);
      if (isNew && (recent.size() < RECENT || random.nextInt(4) == 0)) {
        if (recent.size() == RECENT) {
          recent.remove(random.nextInt(RECENT));
        }
        recent.add(Parts.capture(candidate));
      }
    }
  }

  /** Starts anywhere, and backtracks for a while to the nearest valid input. */
  private boolean draw(Candidate candidate) {
    plainness = 3 * random.nextInt(4);
    candidate.keepOnly(0);
    Search search = allowance.search(candidate, PATIENCE[random.nextInt(PATIENCE.length)]);
    boolean found = search.next();
    allowance.takeCandidates(Math.max(search.candidates(), 1));
    return found;
  }

  private boolean edit(Candidate candidate, Part seed) {
    Part input = seed.copy();
    mutations.mutate(input);
    for (int repairs = 0; ; repairs++) {
      boolean valid = space.adopt(candidate, input);
      // Adopting an input costs as much as several candidates that differ in one slot.
      allowance.takeCandidates(4 + candidate.choices() / 4);
      List<Repair> suggested =
          valid || repairs == MAX_REPAIRS ? List.of() : Repair.suggested(input, space.monitor());
      if (suggested.isEmpty()) {
        return valid;
      }
      mutations.pick(suggested).apply();
    }
  }
}
