package kinds;

/** No two boxes of a float are the same object, even where they come from one domain. */
public class FloatBoxes {
  static class Right {
    //@ requires pair.length == 2;
    //@ ensures !\result;
    static boolean isOneBox(Float[] pair) {
      return pair[0] == pair[1];
    }
  }

  static class Wrong {
    //@ requires pair.length == 2;
    //@ ensures \result <==> pair[0].equals(pair[1]);
    static boolean same(Float[] pair) {
      return pair[0] == pair[1];
    }
  }
}
