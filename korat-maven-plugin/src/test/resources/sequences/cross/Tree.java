package cross;

/** A search tree whose invariant says all that is true of it. */
public class Tree {
  static final class Node { int key; Node left, right; }
  private Node root;

  //@ invariant within(root, Long.MIN_VALUE, Long.MAX_VALUE);

  //@ ensures contains(key);
  public void add(int key) { root = add(root, key); }

  //@ ensures !contains(key);
  public void remove(int key) { root = remove(root, key); }

  public /*@ pure @*/ boolean contains(int key) {
    Node at = root;
    while (at != null && at.key != key) at = key < at.key ? at.left : at.right;
    return at != null;
  }

  private static Node add(Node at, int key) {
    if (at == null) { at = new Node(); at.key = key; }
    else if (key < at.key) at.left = add(at.left, key);
    else if (key > at.key) at.right = add(at.right, key);
    return at;
  }

  private static Node remove(Node at, int key) {
    if (at == null) return null;
    if (key < at.key) at.left = remove(at.left, key);
    else if (key > at.key) at.right = remove(at.right, key);
    else if (at.left == null || at.right == null) return at.left == null ? at.right : at.left;
    else {
      Node least = at.right;
      while (least.left != null) least = least.left;
      at.key = least.key;
      at.right = remove(at.right, least.key);
    }
    return at;
  }

  private static boolean within(Node at, long low, long high) {
    return at == null || (low < at.key && at.key < high && within(at.left, low, at.key) && within(at.right, at.key, high));
  }
}
