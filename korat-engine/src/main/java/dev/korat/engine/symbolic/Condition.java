package dev.korat.engine.symbolic;

/**
 * One decision of a run that depended on the input.
 *
 * @param truth it held or failed as its value says
 * @param site the place in the code
 * @param trail a hash of all the decisions before it, whether or not they depended on the input
 * @param view a hash of the lengths of the arrays that terms have chosen cells from so far
 */
public record Condition(Term truth, int site, long trail, long view, Kind kind) {
  /** What comes of an input that decides otherwise. */
  public enum Kind {
    /** It takes the other branch, or an operation throws. */
    BRANCH,
    /** It takes the same branch, with a cell that its array does not have yet. */
    GROWTH,
    /** Nobody can tell: later terms are right only as long as it holds. */
    PREMISE
  }

  public boolean holds() {
    return truth.isTrue();
  }

  /** The trail of a run that has come here and decided so. */
  public long trailAfter(boolean decision) {
    return follow(trail, site, decision);
  }

  static long follow(long trail, int site, boolean decision) {
    long mixed = (trail + 2L * site + (decision ? 1 : 0)) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 29);
  }
}
