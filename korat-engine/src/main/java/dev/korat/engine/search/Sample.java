package dev.korat.engine.search;

import dev.korat.engine.finitization.Domain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Estimates where the work of a search lies.
 *
 * <p>It goes down the search tree a level at a time, and follows only so many of the forks on each.
 * Those take on the weight of the ones that are left, so weights estimate numbers of candidates
 * (stochastic enumeration). A fork that is left is taken to have as much below it as the followed
 * forks of its kind have on average.
 */
final class Sample {
  private static final int MOST_LEVELS = 100;
  private static final int LEAST_CHILDREN = 16;

  /** Deeper levels still count towards the estimates, but give no more places to cut at. */
  private static final int MOST_PLACES = 200_000;

  /** A valid input is completed and run, and a rejected candidate is not. */
  private static final double WORK_OF_INPUT = 4;

  /**
   * The forks of one level whose first candidates have the same size and verdict. Each kind is
   * followed equally, as large and valid structures are few on the upper levels and have most of
   * the work.
   */
  private static final class Kind {
    int forks;
    double weight;
    double followed;
    double workBelow;
    double due;
  }

  /**
   * Some choices: an option of the last fork.
   *
   * @param breadth how many of its siblings it stands for, where a fork has too many to try
   */
  private record Branch(@Nullable Fork fork, int option, double breadth) {}

  /** The slot that is read after a branch. */
  private record Fork(Branch branch, Domain domain, int options, Kind kind, double weight) {}

  private final Candidate candidate;
  private final Validity validity;
  private final int width;
  private final SplittableRandom random = new SplittableRandom(0);
  private final Set<Domain> open = new HashSet<>();
  private final Map<Integer, Kind> kinds = new HashMap<>();
  private final List<Fork> followed = new ArrayList<>();
  private final List<Fork> left = new ArrayList<>();
  private final int[] wanted = new int[MOST_LEVELS + 1];
  private int level;
  private long trace;
  private double work;

  /** Takes a new candidate, and leaves it unfit for a search. */
  Sample(Candidate candidate, Validity validity, int width) {
    this.candidate = candidate;
    this.validity = validity;
    this.width = width;
    candidate.shuffle(
        count -> candidate.choices() <= level ? wanted[candidate.choices() - 1] % count : 0);
    List<Fork> forks = new ArrayList<>();
    visit(new Branch(null, 0, 1), 1, forks);
    boolean noting = true;
    while (!forks.isEmpty() && level < MOST_LEVELS) {
      if (noting && left.size() + followed.size() > MOST_PLACES) {
        left.addAll(forks);
        noting = false;
      }
      forks = descend(thin(forks, noting));
    }
    forks.forEach(fork -> addWork(fork.branch(), fork.weight()));
    candidate.keepOnly(0);
  }

  /** About as many of the forks as the width allows, evenly spaced, with the weight of all. */
  private List<Fork> thin(List<Fork> forks, boolean noting) {
    double quota = quota();
    List<Fork> kept = new ArrayList<>();
    for (Fork fork : forks) {
      Kind kind = fork.kind();
      double least = kind.forks <= quota ? 0 : kind.weight / quota;
      double weight = Math.max(fork.weight(), least);
      kind.due += fork.weight() / weight;
      boolean follow = kind.due >= 1;
      if (follow) {
        kind.due--;
        kind.followed += weight;
        kept.add(new Fork(fork.branch(), fork.domain(), fork.options(), kind, weight));
      }
      if (noting) {
        (follow ? followed : left).add(fork);
      }
    }
    return kept;
  }

  /** How many forks to follow of each kind. What a rare kind does not need goes to the others. */
  private double quota() {
    double room = width;
    int unserved = kinds.size();
    for (int forks : kinds.values().stream().mapToInt(kind -> kind.forks).sorted().toArray()) {
      if (forks > room / unserved) {
        return room / unserved;
      }
      room -= forks;
      unserved--;
    }
    return width;
  }

  private List<Fork> descend(List<Fork> forks) {
    level++;
    kinds.clear();
    List<Fork> next = new ArrayList<>();
    for (Fork fork : forks) {
      int taken = Math.min(fork.options(), Math.max(LEAST_CHILDREN, width / forks.size()));
      double spacing = (double) fork.options() / taken;
      double offset = random.nextDouble();
      for (int i = 0; i < taken; i++) {
        int option = (int) ((i + offset) * spacing);
        visit(
            new Branch(fork, option, fork.branch().breadth() * spacing),
            fork.weight() * spacing,
            next);
      }
    }
    return next;
  }

  /** Runs the first candidate of a branch, which shows whether the branch forks again. */
  private void visit(Branch branch, double weight, List<Fork> forks) {
    int at = level;
    for (Branch above = branch; above.fork() != null; above = above.fork().branch()) {
      wanted[--at] = above.option();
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
      addWork(branch, weight * (valid ? WORK_OF_INPUT : 1));
    } else {
      Kind kind = kinds.computeIfAbsent(2 * slotsInUse() + (valid ? 1 : 0), key -> newKind());
      kind.forks++;
      kind.weight += weight;
      forks.add(
          new Fork(branch, stack[level].options.domain, stack[level].optionCount, kind, weight));
    }
  }

  private Kind newKind() {
    Kind kind = new Kind();
    kind.due = random.nextDouble();
    return kind;
  }

  private int slotsInUse() {
    int slots = 0;
    for (int i = 0; i < candidate.assignment.liveCount; i++) {
      slots += candidate.assignment.live[i].slots.length;
    }
    return slots;
  }

  private void addWork(Branch branch, double amount) {
    work += amount;
    for (Fork fork = branch.fork(); fork != null; fork = fork.branch().fork()) {
      fork.kind().workBelow += amount;
    }
  }

  /** The work of the whole search, in rejected candidates. */
  double work() {
    return work;
  }

  /** A hash of the slots that the runs have read. */
  long trace() {
    return trace;
  }

  /** The domains that were offered values from outside them. */
  Set<Domain> open() {
    return open;
  }

  /** The work from each of many paths up to the next, in amounts of at least a grain. */
  SortedMap<int[], Double> workByPath(double grain) {
    SortedMap<int[], Double> places = new TreeMap<>(Arrays::compare);
    for (Fork fork : followed) {
      place(fork, fork.options(), grain, places);
    }
    for (Fork fork : left) {
      double below = fork.kind().workBelow / Math.max(fork.kind().followed, 1);
      place(fork, Math.max(below, fork.options()), grain, places);
    }
    return places;
  }

  private void place(Fork fork, double below, double grain, Map<int[], Double> places) {
    double amount = fork.branch().breadth() * below;
    if (random.nextDouble() * grain < amount) {
      places.merge(path(fork), Math.max(amount, grain), Double::sum);
    }
  }

  private int[] path(Fork last) {
    Deque<Integer> path = new ArrayDeque<>();
    for (Branch at = last.branch(); at.fork() != null; at = at.fork().branch()) {
      if (!open.contains(at.fork().domain()) && (at.option() > 0 || !path.isEmpty())) {
        path.push(at.option());
      }
    }
    return path.stream().mapToInt(Integer::intValue).toArray();
  }
}
