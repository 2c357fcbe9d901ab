package examples;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** A binary tree with no keys. Its invariant is a Java method, and its argument is a node. */
public class BinaryTree {
  public static class Node {
    private /*@ nullable @*/ Node left;
    private /*@ nullable @*/ Node right;
  }

  private /*@ spec_public nullable @*/ Node root;
  private /*@ spec_public @*/ int size;

  /** No node is reached twice, and size counts the nodes. */
  public /*@ pure helper @*/ boolean repOK() {
    if (root == null) {
      return size == 0;
    }
    Set<Node> visited = new HashSet<>();
    Deque<Node> queue = new ArrayDeque<>();
    visited.add(root);
    queue.add(root);
    while (!queue.isEmpty()) {
      Node node = queue.remove();
      if (node.left != null) {
        if (!visited.add(node.left)) {
          return false;
        }
        queue.add(node.left);
      }
      if (node.right != null) {
        if (!visited.add(node.right)) {
          return false;
        }
        queue.add(node.right);
      }
    }
    return visited.size() == size;
  }

  //@ requires has(root, node);
  //@ ensures !has(root, node);
  //@ ensures size == \old(size) - 1;
  public void remove(Node node) {
    root = without(root, node);
    size--;
  }

  private static /*@ nullable @*/ Node without(/*@ nullable @*/ Node tree, Node node) {
    if (tree == null) {
      return null;
    }
    if (tree == node) {
      return join(node.left, node.right);
    }
    tree.left = without(tree.left, node);
    tree.right = without(tree.right, node);
    return tree;
  }

  /** Hangs the right tree below the rightmost node of the left one. */
  private static /*@ nullable @*/ Node join(
      /*@ nullable @*/ Node left, /*@ nullable @*/ Node right) {
    if (left == null) {
      return right;
    }
    Node last = left;
    while (last.right != null) {
      last = last.right;
    }
    last.right = right;
    return left;
  }

  private static /*@ pure @*/ boolean has(/*@ nullable @*/ Node tree, Node node) {
    return tree != null && (tree == node || has(tree.left, node) || has(tree.right, node));
  }
}
