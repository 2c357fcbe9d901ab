package cross;

/** Its invariant rejects a state that twelve calls reach, and that no scope comes near. */
public class Pile {
  static final class Node { int value; Node next; }
  private Node first;

  //@ invariant length() <= 11;

  public void push(int value) { Node node = new Node(); node.value = value; node.next = first; first = node; }

  private /*@ helper @*/ int length() { int n = 0; for (Node at = first; at != null && n < 50; at = at.next) n++; return n; }
}
