package kinds;

/** Equal boxes that are not the same object. */
public class Boxes {
  static class Right {
    //@ ensures \result <==> a.intValue() == b.intValue();
    static boolean same(Integer a, Integer b) {
      return a.equals(b);
    }
  }

  static class Wrong {
    //@ ensures \result <==> a.intValue() == b.intValue();
    static boolean same(Integer a, Integer b) {
      return a == b;
    }
  }
}
