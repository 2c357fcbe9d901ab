package subjects;

import java.util.HashSet;
import java.util.Set;

/** Balanced search trees with four invariants. The benchmark copies it for each order of them. */
public class Clauses {
  static class Node {
    int key;
    /*@ nullable @*/ Node left;
    /*@ nullable @*/ Node right;
  }

  /*@ nullable @*/ Node root;
  int size;

  //@ invariant isAcyclic(root, new HashSet<>());
  //@ invariant size == count(root);
  //@ invariant isOrdered(root, Long.MIN_VALUE, Long.MAX_VALUE);
  //@ invariant balancedHeight(root) >= 0;

  void touch() {}

  private static boolean isAcyclic(/*@ nullable @*/ Node node, Set<Node> seen) {
    return node == null || (seen.add(node) && isAcyclic(node.left, seen) && isAcyclic(node.right, seen));
  }

  private static int count(/*@ nullable @*/ Node node) {
    return node == null ? 0 : 1 + count(node.left) + count(node.right);
  }

  private static boolean isOrdered(/*@ nullable @*/ Node node, long low, long high) {
    return node == null
        || (low < node.key
            && node.key < high
            && isOrdered(node.left, low, node.key)
            && isOrdered(node.right, node.key, high));
  }

  private static int balancedHeight(/*@ nullable @*/ Node node) {
    if (node == null) {
      return 0;
    }
    int left = balancedHeight(node.left);
    int right = left < 0 ? -1 : balancedHeight(node.right);
    return right < 0 || Math.abs(left - right) > 1 ? -1 : 1 + Math.max(left, right);
  }
}
