package kinds;

/** Only NaN shows it. */
public class NotANumber {
  static class Right {
    //@ ensures \result <==> x >= y;
    static boolean atLeast(double x, float y) {
      return x >= y;
    }
  }

  static class Wrong {
    //@ ensures \result <==> x >= y;
    static boolean atLeast(double x, float y) {
      return !(x < y);
    }
  }
}
