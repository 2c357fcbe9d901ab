package dev.korat.engine.finitization;

/**
 * How much of a finitization one search uses.
 *
 * @param scope at most so many objects of each class, lengths up to it, and small values to match
 */
public record Extent(int scope, Values values) {

  /** Which primitive values take part. */
  public enum Values {
    /** One value of each type, so that only shapes vary. */
    SIMPLEST,
    /** The small values of the scope. */
    SMALL,
    /** The small values that are not negative: still enough for distinct keys, and far fewer. */
    NARROW,
    /** The small values, the constants of the code with their neighbours, and the extremes. */
    BOUNDARY
  }

  public boolean hasBoundaries() {
    return values == Values.BOUNDARY;
  }

  public static Extent of(int scope) {
    return new Extent(scope, Values.SMALL);
  }
}
