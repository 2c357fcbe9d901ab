package subjects;

/** AVL trees, checked by recursion with no collections. */
public class Recursive {
  static class Node {
    int key;
    Node left;
    Node right;
  }

  Node root;

  boolean repOK() {
    return height(root, Long.MIN_VALUE, Long.MAX_VALUE) >= 0;
  }

  private static int height(Node node, long low, long high) {
    if (node == null) {
      return 0;
    }
    int left = low < node.key && node.key < high ? height(node.left, low, node.key) : -1;
    int right = left < 0 ? -1 : height(node.right, node.key, high);
    return right < 0 || Math.abs(left - right) > 1 ? -1 : 1 + Math.max(left, right);
  }
}
