package dev.korat.engine.model;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What some parts of a search found. Tallies add up to the same in any order.
 *
 * @param lastToReject the last assumption that rejected a candidate, or -1
 * @param thrown the class of something that an assumption threw
 * @param overlaps some inputs may have been counted in more than one part
 * @param lacksStates a program could give some input states that no sequence of calls does
 */
public record Tally(
    TargetResult.Counts counts,
    List<Long> inputsPerCase,
    List<Finding> findings,
    int lastToReject,
    @Nullable String thrown,
    boolean overlaps,
    boolean lacksStates)
    implements Serializable {
  public static final Tally NONE =
      new Tally(TargetResult.Counts.NONE, List.of(), List.of(), -1, null, false, false);

  /** A {@link Violation} whose examples can be compared with those of other parts. */
  public record Finding(String kind, String clause, String place, long count, List<Ranked> smallest)
      implements Serializable {
    /** Adds the count and the examples of the same violation. */
    public Finding plus(long more, List<Ranked> examples) {
      List<Ranked> all =
          Stream.concat(smallest.stream(), examples.stream())
              .sorted(Comparator.comparingLong(Ranked::rank))
              .toList();
      int wanted = all.isEmpty() ? 0 : all.get(0).example().replay().wanted();
      return new Finding(kind, clause, place, count + more, all.stream().limit(wanted).toList());
    }

    /** Whether an example of this rank, found after those here, would be among the smallest. */
    public boolean wants(long rank) {
      return smallest.isEmpty()
          || smallest.size() < smallest.get(0).example().replay().wanted()
          || rank < smallest.getLast().rank();
    }

    private long rank() {
      return smallest.isEmpty() ? Long.MAX_VALUE : smallest.get(0).rank();
    }
  }

  /** An example, ranked by its size and then by its part. Equal ranks stay in the order found. */
  public record Ranked(long rank, Violation.Counterexample example) implements Serializable {}

  public Tally plus(Tally other) {
    Map<List<String>, Finding> all = new LinkedHashMap<>();
    for (Finding next : Stream.concat(findings.stream(), other.findings.stream()).toList()) {
      all.merge(
          List.of(next.kind(), next.clause(), next.place()),
          next,
          (a, b) -> a.plus(b.count(), b.smallest()));
    }
    return new Tally(
        counts.plus(other.counts),
        IntStream.range(0, Math.max(inputsPerCase.size(), other.inputsPerCase.size()))
            .mapToObj(i -> inputsOfCase(i) + other.inputsOfCase(i))
            .toList(),
        List.copyOf(all.values()),
        Math.max(lastToReject, other.lastToReject),
        Stream.of(thrown, other.thrown).filter(Objects::nonNull).sorted().findFirst().orElse(null),
        overlaps || other.overlaps,
        lacksStates || other.lacksStates);
  }

  /** The same counts, with other violations, which rank in the order given. */
  Tally with(List<Violation> violations) {
    List<Finding> ranked = new ArrayList<>();
    for (Violation v : violations) {
      List<Ranked> examples = v.smallest().stream().map(e -> new Ranked(ranked.size(), e)).toList();
      ranked.add(new Finding(v.kind(), v.clause(), v.place(), v.count(), examples));
    }
    return new Tally(counts, inputsPerCase, ranked, lastToReject, thrown, overlaps, lacksStates);
  }

  private long inputsOfCase(int index) {
    return index < inputsPerCase.size() ? inputsPerCase.get(index) : 0;
  }

  /** The one with the smallest example comes first. */
  public List<Violation> violations() {
    return findings.stream()
        .sorted(
            Comparator.comparingLong(Finding::rank)
                .thenComparing(f -> f.kind() + f.place() + f.clause()))
        .map(f ->
            new Violation(
                f.kind(),
                f.clause(),
                f.place(),
                f.count(),
                f.smallest().stream().map(Ranked::example).toList()))
        .toList();
  }
}
