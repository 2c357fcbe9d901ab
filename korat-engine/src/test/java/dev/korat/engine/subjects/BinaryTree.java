package dev.korat.engine.subjects;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** A binary tree with a breadth-first predicate. */
public final class BinaryTree {
  public static final class Node {
    Node left;
    Node right;
  }

  Node root;
  int size;

  boolean repOK() {
    if (root == null) {
      return size == 0;
    }
    Set<Node> seen = new HashSet<>(Set.of(root));
    Deque<Node> open = new ArrayDeque<>(seen);
    while (!open.isEmpty()) {
      Node node = open.remove();
      if (!visit(node.left, seen, open) || !visit(node.right, seen, open)) {
        return false;
      }
    }
    return seen.size() == size;
  }

  private static boolean visit(Node child, Set<Node> seen, Deque<Node> open) {
    return child == null || (seen.add(child) && open.add(child));
  }
}
