package dev.korat.engine.search;

import dev.korat.engine.finitization.Domain;
import dev.korat.engine.model.Cuts;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keeps a search within one part of a {@link Split}, and counts the candidates of that part. */
public final class Range {
  private static final int KEEP = -1;

  /** The candidate is not in the range, but giving its open slots values may bring it there. */
  private static final int JUST_BEFORE = -2;

  private final int[] from;
  private int @Nullable [] until;
  private final Set<Domain> open;
  private final Validity validity;

  /** While this place on the stack has this option, which is not 0, the search is in the range. */
  private int witness = Integer.MAX_VALUE;

  private int witnessOption;
  private long candidates;
  private long undefined;
  private long unfinished;
  private long undefinedSeen;
  private long unfinishedSeen;
  private boolean overlaps;

  Range(int[] from, int @Nullable [] until, Set<Domain> open, Validity validity) {
    this.from = from;
    this.until = until;
    this.open = open;
    this.validity = validity;
    this.undefinedSeen = validity.undefined();
    this.unfinishedSeen = validity.unfinished();
  }

  /** -1 to keep the candidate, or how many choices to keep so as to leave its subtree. */
  int place(Candidate candidate) {
    Assignment choices = candidate.assignment;
    boolean within = witness < choices.depth && choices.stack[witness].option == witnessOption;
    int place = within ? KEEP : locate(choices);
    if (place == KEEP && !candidate.isComplete()) {
      candidates++;
      undefined += validity.undefined() - undefinedSeen;
      unfinished += validity.unfinished() - unfinishedSeen;
    }
    undefinedSeen = validity.undefined();
    unfinishedSeen = validity.unfinished();
    if (place == JUST_BEFORE) {
      return candidate.isComplete() ? choices.depth : KEEP;
    }
    return place;
  }

  /**
   * Ends a whole search that is under way at the first cut that it has yet to come to.
   *
   * @return how many parts lie before that cut. It is 0 if the search has not gone through the
   *     parts in their order; it then ends at once, and what it has found does not count
   */
  public int endAtNext(Cuts cuts, Candidate candidate) {
    Assignment choices = candidate.assignment;
    int[] path = IntStream.range(0, choices.depth).map(i -> choices.stack[i].option).toArray();
    witness = Integer.MAX_VALUE;
    if (cuts.openDomains() > 0 || IntStream.of(path).anyMatch(option -> option < 0)) {
      until = new int[1];
      return 0;
    }
    for (int part = 1; part < cuts.parts(); part++) {
      int[] cut = cuts.paths().get(part - 1);
      int at = Arrays.mismatch(path, cut);
      if (at >= 0 && at < Math.min(path.length, cut.length) && path[at] < cut[at]) {
        until = cut;
        return part;
      }
    }
    return cuts.parts();
  }

  /** All candidates that share so many choices with this one are in the range, if that is known. */
  int floor(int changed) {
    return changed > witness ? witness + 1 : Integer.MAX_VALUE;
  }

  void count(long passedOver) {
    candidates += passedOver;
  }

  private int locate(Assignment choices) {
    witness = Integer.MAX_VALUE;
    int[] end = until;
    boolean alongStart = from.length > 0;
    int step = 0;
    for (int i = 0; i < choices.depth; i++) {
      Slot slot = choices.stack[i];
      if ((alongStart || end != null) && !isOpen(slot)) {
        if (slot.option < 0) {
          // Other parts may have been offered this value or not, so each takes all that is below.
          overlaps = true;
          return KEEP;
        }
        boolean early = alongStart && slot.option < from[step];
        boolean late = end != null && slot.option >= end[step] + (step + 1 < end.length ? 1 : 0);
        if (early || late) {
          return i + 1;
        }
        alongStart = alongStart && slot.option == from[step] && step + 1 < from.length;
        end = end != null && slot.option == end[step] ? end : null;
        step++;
      }
      // A slot starts at 0, so it cannot have this option again just after a change above it.
      if (!alongStart && end == null && slot.option != 0) {
        witness = i;
        witnessOption = slot.option;
        return KEEP;
      }
    }
    return alongStart ? JUST_BEFORE : KEEP;
  }

  private boolean isOpen(Slot slot) {
    return slot.options.domain.isDerived() && open.contains(slot.options.domain);
  }

  public long candidates() {
    return candidates;
  }

  public long undefined() {
    return undefined;
  }

  public long unfinished() {
    return unfinished;
  }

  /** Whether some of the candidates may also have been in other parts. */
  public boolean overlaps() {
    return overlaps;
  }
}
