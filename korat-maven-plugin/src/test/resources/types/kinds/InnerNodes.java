package kinds;

/** Nodes of an inner class belong to the list through which they are reached. */
public class InnerNodes {
  static class Right {
    private class Node {
      Node next;

      boolean unit() {
        return unit;
      }
    }

    private Node first;
    private boolean unit;

    //@ requires \reach(first, Node, next).int_size() == 3;
    //@ ensures \result == unit;
    boolean third() {
      return first.next.next.unit();
    }
  }

  static class Wrong {
    private class Node {
      Node next;

      boolean unit() {
        return unit;
      }
    }

    private Node first;
    private boolean unit;

    //@ requires \reach(first, Node, next).int_size() == 3;
    //@ ensures \result == unit;
    boolean third() {
      return first.next.next.unit() || first.next.next.next == first;
    }
  }
}
