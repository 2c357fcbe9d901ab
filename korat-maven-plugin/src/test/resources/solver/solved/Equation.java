package solved;

/** No small value meets the precondition. */
public class Equation {
  public static class Right {
    //@ requires 3 * x + 7 == y && y > 100000 && y % 1000 == 321;
    //@ ensures \result == 3 * x;
    static int triple(int x, int y) { return y - 7; }
  }

  public static class Wrong {
    //@ requires 3 * x + 7 == y && y > 100000 && y % 1000 == 321;
    //@ ensures \result == 3 * x;
    static int triple(int x, int y) { return y - 6; }
  }
}
