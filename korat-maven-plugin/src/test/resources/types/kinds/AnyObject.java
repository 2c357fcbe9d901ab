package kinds;

/** An Object may be of the class itself, or of another. */
public class AnyObject {
  static class Right {
    private int id;

    //@ ensures \result <==> other instanceof Right && ((Right) other).id == id;
    boolean isLike(Object other) {
      return other instanceof Right && ((Right) other).id == id;
    }
  }

  static class Wrong {
    private int id;

    //@ ensures \result <==> other instanceof Wrong && ((Wrong) other).id == id;
    boolean isLike(Object other) {
      return ((Wrong) other).id == id;
    }
  }
}
