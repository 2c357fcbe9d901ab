package solved;

/** The sum overflows, but only for numbers that are far from the extremes. */
public class Midpoint {
  public static class Right {
    //@ requires 0 <= low && high - low == 123456 && high % 4096 == 17;
    //@ ensures low <= \result <= high;
    static int of(int low, int high) { return low + (high - low) / 2; }
  }

  public static class Wrong {
    //@ requires 0 <= low && high - low == 123456 && high % 4096 == 17;
    //@ ensures low <= \result <= high;
    static int of(int low, int high) { return (low + high) / 2; }
  }
}
