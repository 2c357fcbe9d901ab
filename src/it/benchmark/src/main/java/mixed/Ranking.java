package mixed;

/** A search tree under a complete invariant. */
public class Ranking {
  private static final class Node {
    int score;
    Node lower;
    Node higher;
  }

  private Node root;

  //@ invariant isOrdered();

  //@ ensures has(score) && size() == \old(size()) + (\old(has(score)) ? 0 : 1);
  public void add(int score) { root = add(root, score); }

  //@ ensures \result ==> root != null;
  public /*@ pure @*/ boolean has(int score) {
    Node at = root;
    while (at != null && at.score != score) {
      at = score < at.score ? at.lower : at.higher;
    }
    return at != null;
  }

  //@ ensures \result == 0 <==> root == null;
  public /*@ pure @*/ int size() { return below(root, Long.MAX_VALUE); }

  //@ ensures 0 <= \result <= size();
  public /*@ pure @*/ int rank(int score) { return below(root, score); }

  //@ requires root != null;
  //@ ensures has(\result) && rank(\result) == 0;
  public /*@ pure @*/ int worst() {
    Node at = root;
    while (at.lower != null) {
      at = at.lower;
    }
    return at.score;
  }

  //@ requires root != null;
  //@ ensures has(\result) && rank(\result) == size() - 1;
  public /*@ pure @*/ int best() {
    Node at = root;
    while (at.higher != null) {
      at = at.higher;
    }
    return at.score;
  }

  //@ requires root != null;
  //@ ensures !has(\old(worst())) && size() == \old(size()) - 1;
  public void dropWorst() { root = dropWorst(root); }

  //@ requires root != null && root.lower != null;
  //@ ensures size() == \old(size()) && root == \old(root.lower);
  public void rotate() {
    Node top = root.lower;
    root.lower = top.higher;
    top.higher = root;
    root = top;
  }

  //@ ensures size() == 0;
  public void clear() { root = null; }

  private boolean isOrdered() { return within(root, Long.MIN_VALUE, Long.MAX_VALUE); }

  private static Node add(Node at, int score) {
    if (at == null) {
      at = new Node();
      at.score = score;
    } else if (score < at.score) {
      at.lower = add(at.lower, score);
    } else if (score > at.score) {
      at.higher = add(at.higher, score);
    }
    return at;
  }

  private static Node dropWorst(Node at) {
    if (at.lower == null) {
      return at.higher;
    }
    at.lower = dropWorst(at.lower);
    return at;
  }

  private static int below(Node at, long bound) {
    return at == null ? 0 : below(at.lower, bound) + (at.score < bound ? 1 : 0) + below(at.higher, bound);
  }

  private static boolean within(Node at, long low, long high) {
    return at == null
        || (low < at.score && at.score < high && within(at.lower, low, at.score) && within(at.higher, at.score, high));
  }
}
