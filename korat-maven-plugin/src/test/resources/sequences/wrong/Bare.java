package wrong;

/** No method of their own classes fills these fields, so calls would never show the bugs. */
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
