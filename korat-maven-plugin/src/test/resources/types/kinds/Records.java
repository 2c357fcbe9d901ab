package kinds;

/** A record is made by its constructor, which refuses some values. */
public class Records {
  record Range(int from, int to) {
    Range {
      if (from > to) {
        throw new IllegalArgumentException();
      }
    }
  }

  static class Right {
    //@ ensures \result <==> (\exists int i; a.from() <= i && i <= a.to(); b.from() <= i && i <= b.to());
    static boolean overlap(Range a, Range b) {
      return a.from() <= b.to() && b.from() <= a.to();
    }
  }

  static class Wrong {
    //@ ensures \result <==> (\exists int i; a.from() <= i && i <= a.to(); b.from() <= i && i <= b.to());
    static boolean overlap(Range a, Range b) {
      return a.from() <= b.to() && b.from() < a.to();
    }
  }
}
