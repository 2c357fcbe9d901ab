package dev.korat.engine.subjects;

/** A search tree that only its methods can build. */
public final class KeyTree {
  private static final class Node {
    int key;
    Node left;
    Node right;
  }

  private Node root;

  public void add(int key) {
    root = add(root, key);
  }

  private static Node add(Node at, int key) {
    if (at == null) {
      Node leaf = new Node();
      leaf.key = key;
      return leaf;
    }
    if (key < at.key) {
      at.left = add(at.left, key);
    } else if (key > at.key) {
      at.right = add(at.right, key);
    }
    return at;
  }

  public void remove(int key) {
    root = remove(root, key);
  }

  private static Node remove(Node at, int key) {
    if (at == null) {
      return null;
    }
    if (key < at.key) {
      at.left = remove(at.left, key);
    } else if (key > at.key) {
      at.right = remove(at.right, key);
    } else if (at.left == null || at.right == null) {
      return at.left == null ? at.right : at.left;
    } else {
      Node least = at.right;
      while (least.left != null) {
        least = least.left;
      }
      at.key = least.key;
      at.right = remove(at.right, least.key);
    }
    return at;
  }
}
