package bounds;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import korat.finitization.IFinitization;
import korat.finitization.IObjSet;
import korat.finitization.impl.FinitizationFactory;

/** Written for the original Korat. The finitization leaves the history as the constructor made it. */
public class Tree {
  static class Node {
    Node left;
    Node right;
  }

  private final List<String> history = new ArrayList<>();
  Node root;
  int size;

  public boolean repOK() {
    Set<Node> seen = new HashSet<>();
    return isTree(root, seen) && seen.size() == size && history.size() <= 1;
  }

  private static boolean isTree(Node node, Set<Node> seen) {
    return node == null || (seen.add(node) && isTree(node.left, seen) && isTree(node.right, seen));
  }

  public void mirror() {
    history.add("mirrored");
    mirror(root);
  }

  private static void mirror(Node node) {
    if (node != null) {
      Node left = node.left;
      node.left = node.right;
      node.right = left;
      mirror(node.left);
      mirror(node.right);
    }
  }

  public static IFinitization finTree(int size) {
    IFinitization f = FinitizationFactory.create(Tree.class);
    IObjSet nodes = f.createObjSet(Node.class, size, true);
    f.set("root", nodes);
    f.set("size", f.createIntSet(size));
    f.set("Node.left", nodes);
    f.set("Node.right", nodes);
    return f;
  }
}
