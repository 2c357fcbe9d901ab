package wrong;

/** Sequences of their own calls would never reach the states that show these bugs. */
public class Bare {
  public static class Cells {
    int[] cells = new int[0];

    //@ requires 0 <= index && index < 2;
    //@ ensures \result <= 0;
    public int probe(int index) { return index < cells.length && cells[index] == 1 ? 1 : 0; }
  }

  static class Link {
    int value;
    Link next;

    Link with(int other) {
      Link link = new Link();
      link.value = other;
      link.next = next;
      return link;
    }
  }

  static Link prepend(int value, Link rest) {
    Link link = new Link();
    link.value = value;
    link.next = rest;
    return link;
  }

  //@ ensures !\result;
  static boolean goesOn(Link link) { return link.next != null; }

  public static class Shared {
    java.util.List<Integer> items = new java.util.ArrayList<>();
    boolean hidden;

    public void add(int item) { items.add(item); }

    //@ ensures \result == items.size();
    public int count() { return hidden ? 0 : items.size(); }
  }

  static void hide(Shared shared) { shared.hidden = true; }

  public static class Extended {
    protected java.util.List<Integer> items = new java.util.ArrayList<>();

    protected void add(int item) { items.add(item); }

    //@ ensures \result == items.isEmpty();
    public boolean isEmpty() { return true; }
  }

  public static class Links {
    static class Node { Node next; }

    Node head;

    static Node copy(Node node) {
      Node copy = new Node();
      copy.next = node.next;
      return copy;
    }

    //@ ensures !\result;
    public boolean hasTwo() { return head != null && head.next != null; }
  }
}
