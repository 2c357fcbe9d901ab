package solved;

/** A divisor is 0 for one pair in billions. */
public class Divisor {
  public static class Right {
    //@ ensures -100 <= \result <= 100;
    static int share(int a, int b) {
      int gap = Integer.rotateLeft(a, 5) ^ Math.floorMod(b, 7919) * 40503 + 77777;
      return gap == 0 ? 0 : 100 / gap;
    }
  }

  public static class Wrong {
    //@ ensures -100 <= \result <= 100;
    static int share(int a, int b) {
      int gap = Integer.rotateLeft(a, 5) ^ Math.floorMod(b, 7919) * 40503 + 77777;
      return 100 / gap;
    }
  }
}
