package solved;

/** A size is negative in one case of a switch. */
public class Size {
  public static class Right {
    //@ ensures \result.length < 50;
    static int[] table(short kind, long seed) {
      switch (kind * 7 + 3) {
        case 70010:
          int n = (int) (seed >>> 17) - 5;
          return new int[Math.abs(n % 50)];
        default:
          return new int[0];
      }
    }
  }

  public static class Wrong {
    //@ ensures \result.length < 50;
    static int[] table(short kind, long seed) {
      switch (kind * 7 + 3) {
        case 70010:
          int n = (int) (seed >>> 17) - 5;
          return new int[n % 50];
        default:
          return new int[0];
      }
    }
  }
}
