package shapes;

import java.util.List;

/** Classes that are awkward to build from a test. */
public class Shapes {
  public static int counter = 7;

  public static class Tree {
    Node root;
    int size;
  }

  public static class Node {
    int key;
    Node left;
    Node right;
  }

  private static class Secret {
    private final long value;
    Secret next;
    Secret[] peers;
    Object any;

    private Secret(long value) {
      this.value = value;
    }

    private Secret plus(int more) {
      return new Secret(value + more);
    }
  }

  private enum Mood {
    CALM
  }

  public class Inner {
    char letter;

    public Inner(char letter) {
      this.letter = letter;
    }

    Shapes outer() {
      return Shapes.this;
    }
  }

  public static class Box<T extends Comparable<T>> {
    T content;
    List<T> history;
    Box<T>[] boxes;
  }

  public static class Derived extends other.Base {
    int hidden;
    other.Old old;
  }

  public static class Wide {
    int a, b, c, d, e, f, g, h, i, j, k;
    double l;
    Object m;
    Wide n;
  }

  public static class Names extends java.util.ArrayList<String> {
    private static final long serialVersionUID = 1;
  }

  public static int next() throws Exception {
    return counter++;
  }
}

class Auxiliary {
  byte small;
  short medium;
  float part;
  boolean flag;
  String text;
  int[][] grid;
  Auxiliary yield;
  Test test;
}
