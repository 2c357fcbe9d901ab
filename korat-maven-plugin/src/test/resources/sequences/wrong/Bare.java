package wrong;

/** No method fills these fields, so calls would never show the bugs. */
public class Bare {
  public static class Cells {
    int[] cells = new int[0];

    //@ requires 0 <= index && index < 2;
    //@ ensures \result <= 0;
    public int probe(int index) { return index < cells.length && cells[index] == 1 ? 1 : 0; }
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
