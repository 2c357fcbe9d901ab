package kinds;

/** An inner class reads the fields of its outer instance. */
public class InnerClasses {
  static class Right {
    private int limit;

    class Cursor {
      private int at;

      //@ ensures \result <==> at < limit;
      boolean hasNext() {
        return at < limit;
      }
    }
  }

  static class Wrong {
    private int limit;

    class Cursor {
      private int at;

      //@ ensures \result <==> at < limit;
      boolean hasNext() {
        return at <= limit;
      }
    }
  }
}
