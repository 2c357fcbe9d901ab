package kinds;

/** A recursive sealed type. */
public class Sealed {
  sealed interface Term permits Leaf, Pair {}

  record Leaf(boolean on) implements Term {}

  record Pair(Term left, Term right) implements Term {}

  static int leaves(Term t) {
    return t instanceof Pair p ? leaves(p.left()) + leaves(p.right()) : 1;
  }

  static class Right {
    //@ ensures \result == leaves(term) - 1;
    static int pairs(Term term) {
      return term instanceof Pair p ? 1 + pairs(p.left()) + pairs(p.right()) : 0;
    }
  }

  static class Wrong {
    //@ ensures \result == leaves(term) - 1;
    static int pairs(Term term) {
      return term instanceof Pair p ? 1 + pairs(p.left()) + pairs(p.left()) : 0;
    }
  }
}
