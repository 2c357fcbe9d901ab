package examples;

/** A set of ints in an unbalanced binary search tree. */
public class SearchTree {
  private static class Node {
    int key;
    /*@ nullable @*/ Node left;
    /*@ nullable @*/ Node right;

    Node(int key) {
      this.key = key;
    }
  }

  private /*@ spec_public nullable @*/ Node root;
  private /*@ spec_public @*/ int size;

  //@ private invariant isOrdered(root, Long.MIN_VALUE, Long.MAX_VALUE);
  //@ private invariant size == count(root);

  //@ ensures contains(key);
  //@ ensures size == \old(size) + (\old(contains(key)) ? 0 : 1);
  public void add(int key) {
    if (!contains(key)) {
      root = with(root, key);
      size++;
    }
  }

  //@ ensures !contains(key);
  //@ ensures \result <==> \old(contains(key));
  //@ ensures size == \old(size) - (\result ? 1 : 0);
  public boolean remove(int key) {
    Node parent = null;
    Node node = root;
    while (node != null && node.key != key) {
      parent = node;
      node = key < node.key ? node.left : node.right;
    }
    if (node == null) {
      return false;
    }
    if (node.left != null && node.right != null) {
      // Take over the key of the successor, and remove that node instead.
      parent = node;
      Node successor = node.right;
      while (successor.left != null) {
        parent = successor;
        successor = successor.left;
      }
      node.key = successor.key;
      node = successor;
    }
    Node child = node.left != null ? node.left : node.right;
    if (parent == null) {
      root = child;
    } else if (parent.left == node) {
      parent.left = child;
    } else {
      parent.right = child;
    }
    size--;
    return true;
  }

  public /*@ pure @*/ boolean contains(int key) {
    Node node = root;
    while (node != null && node.key != key) {
      node = key < node.key ? node.left : node.right;
    }
    return node != null;
  }

  private static Node with(/*@ nullable @*/ Node node, int key) {
    if (node == null) {
      return new Node(key);
    }
    if (key < node.key) {
      node.left = with(node.left, key);
    } else {
      node.right = with(node.right, key);
    }
    return node;
  }

  // Strict bounds also rule out cycles and shared nodes.
  private static /*@ pure @*/ boolean isOrdered(/*@ nullable @*/ Node node, long low, long high) {
    return node == null
        || (low < node.key
            && node.key < high
            && isOrdered(node.left, low, node.key)
            && isOrdered(node.right, node.key, high));
  }

  private static /*@ pure @*/ int count(/*@ nullable @*/ Node node) {
    return node == null ? 0 : 1 + count(node.left) + count(node.right);
  }
}
