package dev.korat.engine.model;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How far one shard has got with one search.
 *
 * @param split tells one way of cutting the search into parts from another
 * @param parts how many the whole search has
 * @param finished the parts that the tally is of
 * @param repeated the predicate proved slower than its budget allowed, so the shard began again
 * @param doubtful another shard found the predicate slow, and one that did not may have lost inputs
 * @param untested why the target cannot be checked; null if it can
 */
public record Progress(
    long split,
    int parts,
    List<Integer> finished,
    Tally tally,
    boolean repeated,
    boolean doubtful,
    @Nullable String untested,
    List<String> notes,
    double seconds)
    implements Serializable {
  public static final Progress NONE =
      new Progress(0, 0, List.of(), Tally.NONE, false, false, null, List.of(), 0);

  /** The violations that have been found stand. */
  public Progress givenUp(String reason) {
    return new Progress(split, parts, finished, tally, repeated, doubtful, reason, notes, seconds);
  }

  /** Ends a check at a halt. What its unfinished part had found is added. */
  public Progress endedBy(Ending ending, Tally unfinished) {
    Tally all = tally.plus(unfinished);
    return new Progress(
        split,
        parts,
        finished,
        all.with(ending.after(all.violations())),
        repeated,
        doubtful,
        ending.reason(),
        notes,
        seconds);
  }

  public boolean isDone(Shard shard) {
    return untested != null
        || (parts > 0 && Set.copyOf(finished).containsAll(shard.partsOf(parts)));
  }

  /** The progress of some shards together. Its seconds are the sum of theirs. */
  public static Progress sum(List<Progress> shards) {
    Progress any = shards.stream().max(Comparator.comparingInt(Progress::parts)).orElseThrow();
    boolean repeated = shards.stream().anyMatch(Progress::repeated);
    return new Progress(
        any.split,
        any.parts,
        shards.stream().flatMap(shard -> shard.finished.stream()).toList(),
        shards.stream().map(Progress::tally).reduce(Tally.NONE, Tally::plus),
        repeated,
        repeated && shards.stream().anyMatch(s -> !s.repeated && s.tally.counts().unfinished() > 0),
        shards.stream().map(Progress::untested).filter(Objects::nonNull).findFirst().orElse(null),
        any.notes,
        shards.stream().mapToDouble(Progress::seconds).sum());
  }

  /** What a report says of it. One shard of several is never exhaustive. */
  public TargetResult result(TargetSpec target, Shard shard) {
    boolean whole = untested == null && shard.equals(Shard.ALL) && isDone(shard);
    TargetResult.Counts counts = tally.counts();
    String reason =
        whole ? counts.whyUntested(target, tally.lastToReject(), tally.thrown()) : untested;
    List<String> all = new ArrayList<>(notes);
    if (!shard.equals(Shard.ALL)) {
      all.add("this is shard " + shard + " of the check");
    }
    if (doubtful) {
      all.add(
          "some shards rejected candidates for being slow, and others found slow ones that are valid; check it without shards");
    }
    if (tally.overlaps()) {
      all.add("some inputs with values from outside the scope may have been run and counted twice");
    }
    return new TargetResult(
        reason,
        untested == null ? Objects.requireNonNull(target.bounds().scope()) : -1,
        whole && reason == null && !doubtful && !tally.lacksStates() && counts.inconclusive() == 0,
        counts,
        List.of(),
        tally.violations(),
        tally.inputsPerCase(),
        all,
        seconds,
        false,
        Evidence.NONE);
  }
}
