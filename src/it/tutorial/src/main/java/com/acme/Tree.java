package com.acme;

public class Tree {
  static class Node {
    int key;
    Node left;
    Node right;

    Node(int key) {
      this.key = key;
    }
  }

  private Node root;

  /*@ pure @*/ boolean repOK() {
    return isOrdered(root, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  private static boolean isOrdered(Node node, long low, long high) {
    return node == null
        || (low < node.key && node.key < high
            && isOrdered(node.left, low, node.key)
            && isOrdered(node.right, node.key, high));
  }

  //@ ensures contains(key);
  public void add(int key) {
    root = insert(root, key);
  }

  private static Node insert(Node node, int key) {
    if (node == null) {
      return new Node(key);
    } else if (key < node.key) {
      node.left = insert(node.left, key);
    } else if (key > node.key) {
      node.right = insert(node.right, key);
    }
    return node;
  }

  public /*@ pure @*/ boolean contains(int key) {
    Node node = root;
    while (node != null && node.key != key) {
      node = key < node.key ? node.left : node.right;
    }
    return node != null;
  }
}
