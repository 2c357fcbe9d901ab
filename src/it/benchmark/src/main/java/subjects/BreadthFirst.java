package subjects;

import java.util.HashSet;
import java.util.LinkedList;
import java.util.Set;

/** Binary trees, checked breadth first with a HashSet and a LinkedList. */
public class BreadthFirst {
  static class Node {
    Node left;
    Node right;
  }

  Node root;

  boolean repOK() {
    Set<Node> seen = new HashSet<>();
    LinkedList<Node> open = new LinkedList<>();
    return visit(root, seen, open) && drain(seen, open);
  }

  private static boolean drain(Set<Node> seen, LinkedList<Node> open) {
    while (!open.isEmpty()) {
      Node node = open.removeFirst();
      if (!visit(node.left, seen, open) || !visit(node.right, seen, open)) {
        return false;
      }
    }
    return true;
  }

  private static boolean visit(Node node, Set<Node> seen, LinkedList<Node> open) {
    return node == null || (seen.add(node) && open.add(node));
  }
}
