package kinds;

/** Only the extremes of int show it. */
public class Overflow {
  static class Right {
    //@ requires 0 <= low && low <= high;
    //@ ensures low <= \result && \result <= high;
    static int middle(int low, int high) {
      return low + (high - low) / 2;
    }
  }

  static class Wrong {
    //@ requires 0 <= low && low <= high;
    //@ ensures low <= \result && \result <= high;
    static int middle(int low, int high) {
      return (low + high) / 2;
    }
  }
}
