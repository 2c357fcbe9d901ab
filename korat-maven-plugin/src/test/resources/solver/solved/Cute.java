package solved;

/** The example of the jCUTE paper, with a large number. It takes a shape and an equation at once. */
public class Cute {
  public static class Cell { int x; /*@ nullable @*/ Cell next; }

  public static class Right {
    //@ requires y < 1000000;
    static void visit(/*@ nullable @*/ Cell p, int y) {
      if (y > 0 && y > 100000 && p != null && 2 * y + 1 == p.x) {
        assert p.next != p || p.x % 2 != 0;
      }
    }
  }

  public static class Wrong {
    //@ requires y < 1000000;
    static void visit(/*@ nullable @*/ Cell p, int y) {
      if (y > 0 && y > 100000 && p != null && 2 * y + 1 == p.x) {
        assert p.next != p;
      }
    }
  }
}
