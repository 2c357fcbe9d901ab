package solved;

/** An extreme meets the equation by overflow, and the solver knows a plainer way. */
public class Detour {
  public static class Right {
    //@ ensures \result;
    static boolean check(int x, int y) { return y <= 100000 || 2 * y + 1 != x || x % 2 != 0; }
  }

  public static class Wrong {
    //@ ensures \result;
    static boolean check(int x, int y) { return y <= 100000 || 2 * y + 1 != x; }
  }
}
