package right;

/** Only its builder can make it. */
public final class Range {
  private final int[] ends;

  private Range(int low, int high) { ends = new int[] {low, high}; }

  public static Builder builder() { return new Builder(); }

  //@ ensures \result >= 0;
  public long width() { return (long) ends[1] - ends[0]; }

  public static final class Builder {
    private int low, high;

    private Builder() {}

    public Builder include(int x) { low = Math.min(low, x); high = Math.max(high, x); return this; }

    public Range build() { return new Range(low, high); }
  }
}
