package dev.korat.engine.search;

import dev.korat.engine.finitization.Domain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds where to cut a search into parts of about equal work, from a sample of it.
 *
 * <p>It goes down the search tree a level at a time, and keeps only so many of the nodes of each.
 * Those that stay take on the weight of those that go, so weights estimate numbers of candidates
 * (stochastic enumeration). A poor sample makes uneven parts, and never wrong ones.
 */
public final class Pilot {
  private static final int FIRST_WIDTH = 24;
  private static final int MOST_WIDTH = 2_048;
  private static final int MOST_CHILDREN = 16;
  private static final int MOST_LEVELS = 100;

  /** The sample has a node on each level for so much work, which keeps it to a small share. */
  private static final double WORK_PER_NODE = 20_000;

  /** Reaching a part takes some dozens of candidates, which should be a small share too. */
  private static final double WORK_PER_PART = 4_000;

  /** A valid input is completed and run, and a rejected candidate is not. */
  private static final double WORK_OF_INPUT = 4;

  /** A node of the search tree: the last of some choices, and the node that has the others. */
  private record Branch(@Nullable Branch parent, int option, @Nullable Domain domain) {}

  private record Sample(Branch branch, double weight) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Place(int[] path, double weight) {}

  private final Candidate candidate;
  private final Validity validity;

  private final SplittableRandom random = new SplittableRandom(0);

  private final Set<Domain> open = new HashSet<>();
  private final List<Sample> leaves = new ArrayList<>();
  private final int[] wanted = new int[MOST_LEVELS];
  private int level;

  /** A hash of the slots that the runs have read. */
  private long trace;

  private Pilot(Candidate candidate, Validity validity, int width) {
    this.candidate = candidate;
    this.validity = validity;
    candidate.shuffle(
        count -> candidate.choices() <= level ? wanted[candidate.choices() - 1] % count : 0);
    List<Sample> nodes = List.of(new Sample(new Branch(null, 0, null), 1));
    for (; level < MOST_LEVELS && !nodes.isEmpty(); level++) {
      List<Sample> children = new ArrayList<>();
      List<Sample> ended = new ArrayList<>();
      nodes.forEach(node -> visit(node, children, ended));
      leaves.addAll(thin(ended, width));
      nodes = thin(children, (long) width * MOST_CHILDREN / 4);
    }
    leaves.addAll(nodes);
    candidate.keepOnly(0);
  }

  /** The same code gives the same split. A small search stays whole. */
  public static Split split(Supplier<Candidate> candidates, Validity validity, int mostParts) {
    Pilot first = new Pilot(candidates.get(), validity, FIRST_WIDTH);
    while (validity.wasHasty()) {
      first = new Pilot(candidates.get(), validity, FIRST_WIDTH);
    }
    // A predicate that reads in the order of identity hashes has other paths for other objects.
    if (first.trace != new Pilot(candidates.get(), validity, FIRST_WIDTH).trace) {
      return Split.WHOLE;
    }
    int width = (int) Math.min(first.work() / WORK_PER_NODE, Math.min(MOST_WIDTH, mostParts / 2));
    Pilot pilot = width > FIRST_WIDTH ? new Pilot(candidates.get(), validity, width) : first;
    return pilot.cut((int) Math.min(pilot.work() / WORK_PER_PART, mostParts));
  }

  private void visit(Sample node, List<Sample> children, List<Sample> ended) {
    int at = level;
    for (Branch b = node.branch(); b != null && at > 0; b = b.parent()) {
      wanted[--at] = b.option();
    }
    candidate.keepOnly(0);
    boolean valid = validity.accepts(candidate, -1) && validity.complete(candidate);
    Slot[] stack = candidate.assignment.stack;
    for (int i = 0; i < candidate.choices(); i++) {
      trace = trace * 31 + stack[i].id;
      if (stack[i].offerCount > 0) {
        open.add(stack[i].options.domain);
      }
    }
    if (candidate.choices() <= level) {
      ended.add(new Sample(node.branch(), node.weight() * (valid ? WORK_OF_INPUT : 1)));
      return;
    }
    Slot next = stack[level];
    int taken = Math.min(next.optionCount, MOST_CHILDREN);
    double spacing = (double) next.optionCount / taken;
    double offset = random.nextDouble();
    for (int i = 0; i < taken; i++) {
      Branch child = new Branch(node.branch(), (int) ((i + offset) * spacing), next.options.domain);
      children.add(new Sample(child, node.weight() * spacing));
    }
  }

  /** About so many of the samples, with the same total weight. */
  private List<Sample> thin(List<Sample> samples, long most) {
    if (samples.size() <= most) {
      return samples;
    }
    double least = samples.stream().mapToDouble(Sample::weight).sum() / most;
    List<Sample> kept = new ArrayList<>();
    for (Sample sample : samples) {
      if (random.nextDouble() * least < sample.weight()) {
        kept.add(new Sample(sample.branch(), Math.max(sample.weight(), least)));
      }
    }
    return kept;
  }

  private double work() {
    return leaves.stream().mapToDouble(Sample::weight).sum();
  }

  private Split cut(int parts) {
    double share = work() / Math.max(parts, 1);
    List<Place> places =
        thin(leaves, 8L * Math.max(parts, 1)).stream()
            .map(leaf -> new Place(path(leaf.branch()), leaf.weight()))
            .sorted(Comparator.comparing(Place::path, Arrays::compare))
            .toList();
    List<int[]> cuts = new ArrayList<>();
    int[] last = {};
    double load = 0;
    for (Place place : places) {
      if (parts > 1 && load >= share && !Arrays.equals(place.path(), last)) {
        cuts.add(place.path());
        load = 0;
      }
      last = place.path();
      load += place.weight();
    }
    return new Split(cuts, open);
  }

  private int[] path(Branch last) {
    Deque<Integer> path = new ArrayDeque<>();
    for (Branch b = last; b != null; b = b.parent()) {
      if (b.domain() != null && !open.contains(b.domain()) && (b.option() > 0 || !path.isEmpty())) {
        path.push(b.option());
      }
    }
    return path.stream().mapToInt(Integer::intValue).toArray();
  }
}
