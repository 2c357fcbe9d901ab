package kinds;

/** Equal strings that are not the same object. */
public class TextIdentity {
  static class Right {
    //@ ensures \result <==> a.equals(b);
    static boolean same(String a, String b) {
      return a.contentEquals(b);
    }
  }

  static class Wrong {
    //@ ensures \result <==> a.equals(b);
    static boolean same(String a, String b) {
      return a == b;
    }
  }
}
