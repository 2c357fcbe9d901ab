package right;

/** Fields that are not private, though only their classes use them. */
public class Unsealed {
  public abstract static class Linked {
    protected static class Node { int value; Node next; }

    protected Node head;
    protected Node tail;
    protected int size;
  }

  public static class Queue extends Linked {
    //@ ensures size == \old(size) + 1;
    public void add(int value) {
      Node node = newNode();
      node.value = value;
      if (head == null) { head = node; } else { tail.next = node; }
      tail = node;
      size++;
    }

    private static Node newNode() { return new Node(); }

    //@ requires size > 0;
    //@ ensures size == \old(size) - 1;
    public int take() {
      int value = head.value;
      head = head.next;
      size--;
      return value;
    }
  }

  public static class Filled {
    static class Cell {
      final Cell next;

      Cell(Cell next) { this.next = next; }
    }

    Cell top;
    int size;

    public Filled(int[] values) {
      for (; size < values.length; size++) top = new Cell(top);
    }

    //@ requires size > 0;
    public void drop() { top = top.next; size--; }
  }

  public static class Stack {
    int[] cells = new int[4];
    int size;

    //@ requires size < 4;
    //@ ensures size == \old(size) + 1;
    public void push(int value) { cells[size++] = value; }
  }
}
