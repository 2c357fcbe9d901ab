package dev.korat.engine.subjects;

import java.util.HashSet;
import java.util.Set;

/** A search tree, which may also be asked to be red-black. */
public final class OrderedTree {
  public static final class Node {
    Node left;
    Node right;
    int key;
    boolean red;
  }

  Node root;
  int size;

  boolean isSearchTree() {
    return isTree() && isOrdered(root, 0, size - 1);
  }

  boolean isRedBlack() {
    return isTree() && blackHeight(root, false) > 0 && isOrdered(root, 0, size - 1);
  }

  boolean isAcyclic() {
    return count(root, new HashSet<>()) >= 0;
  }

  /** It does not end on a cycle. */
  boolean hasSize() {
    return nodesBelow(root) == size;
  }

  private static int nodesBelow(Node node) {
    return node == null ? 0 : 1 + nodesBelow(node.left) + nodesBelow(node.right);
  }

  boolean hasOrder() {
    return isOrdered(root, 0, size - 1);
  }

  boolean isSearchTreeUnlessItThrows() {
    try {
      return isSearchTree();
    } catch (RuntimeException e) {
      return false;
    }
  }

  private boolean isTree() {
    return count(root, new HashSet<>()) == size;
  }

  private static int count(Node node, Set<Node> seen) {
    if (node == null) {
      return 0;
    }
    int left = seen.add(node) ? count(node.left, seen) : -1;
    int right = left < 0 ? -1 : count(node.right, seen);
    return right < 0 ? -1 : left + 1 + right;
  }

  private static boolean isOrdered(Node node, int min, int max) {
    return node == null
        ? min > max
        : min <= node.key
            && node.key <= max
            && isOrdered(node.left, min, node.key - 1)
            && isOrdered(node.right, node.key + 1, max);
  }

  private static int blackHeight(Node node, boolean underRed) {
    if (node == null) {
      return 1;
    }
    int left = underRed && node.red ? 0 : blackHeight(node.left, node.red);
    return left > 0 && left == blackHeight(node.right, node.red) ? left + (node.red ? 0 : 1) : 0;
  }
}
