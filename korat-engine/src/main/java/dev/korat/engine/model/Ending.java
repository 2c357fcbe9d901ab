package dev.korat.engine.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Why a search could not go on.
 *
 * @param reason what the code did and on which input, with the remedy
 * @param violation the same as a violation, if it is one
 */
public record Ending(Kind kind, String reason, @Nullable Violation violation) {

  /** What it means for the target. */
  public enum Kind {
    /** The contract is broken. */
    VIOLATED,
    /** The target cannot be judged. */
    UNTESTED,
    /** As untested, and none of its tests may be written. */
    UNSAFE,
    /** Only this input cannot be judged, and what was found before it stands. */
    CUT_SHORT
  }

  /** The violations that were found earlier, as they stand now, and then this one. */
  public List<Violation> after(List<Violation> earlier) {
    Stream<Violation> standing =
        earlier.stream()
            .filter(known -> violation == null || !known.isLike(violation))
            .map(known -> kind == Kind.UNSAFE ? known.withoutTests() : known);
    return Stream.concat(standing, Stream.ofNullable(violation)).toList();
  }
}
