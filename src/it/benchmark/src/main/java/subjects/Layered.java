package subjects;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Map;

/** Graphs in which every edge goes one layer down, checked with ArrayDeque and IdentityHashMap. */
public class Layered {
  static class Node {
    Node yes;
    Node no;
  }

  Node root;

  boolean repOK() {
    Map<Node, Integer> layers = new IdentityHashMap<>();
    Deque<Node> open = new ArrayDeque<>();
    if (root != null) {
      layers.put(root, 0);
      open.push(root);
    }
    while (!open.isEmpty()) {
      Node node = open.pop();
      int below = layers.get(node) + 1;
      if (!place(node.yes, below, layers, open) || !place(node.no, below, layers, open)) {
        return false;
      }
    }
    return true;
  }

  private static boolean place(Node node, int layer, Map<Node, Integer> layers, Deque<Node> open) {
    if (node == null) {
      return true;
    }
    Integer known = layers.putIfAbsent(node, layer);
    if (known == null) {
      open.push(node);
    }
    return known == null || known == layer;
  }
}
