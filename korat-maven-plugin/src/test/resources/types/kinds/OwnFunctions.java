package kinds;

import java.util.Comparator;

/** A comparator that the class always makes for itself. */
public class OwnFunctions {
  static class Right {
    private final Comparator<Integer> order = Comparator.comparing(n -> Math.abs((long) n));

    //@ requires -5 < a && a < 5 && -5 < b && b < 5;
    //@ ensures \result == (a * a < b * b);
    boolean isNearer(int a, int b) {
      return order.compare(a, b) < 0;
    }
  }

  static class Wrong {
    private final Comparator<Integer> order = Comparator.comparing(n -> (long) n);

    //@ requires -5 < a && a < 5 && -5 < b && b < 5;
    //@ ensures \result == (a * a < b * b);
    boolean isNearer(int a, int b) {
      return order.compare(a, b) < 0;
    }
  }
}
