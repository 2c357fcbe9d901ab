package kinds;

/** Only -0.0 shows it. */
public class NegativeZero {
  static class Right {
    //@ requires !Double.isNaN(x);
    //@ ensures 1 / \result >= 0;
    static double abs(double x) {
      return x <= 0 ? 0 - x : x;
    }
  }

  static class Wrong {
    //@ requires !Double.isNaN(x);
    //@ ensures 1 / \result >= 0;
    static double abs(double x) {
      return x < 0 ? -x : x;
    }
  }
}
