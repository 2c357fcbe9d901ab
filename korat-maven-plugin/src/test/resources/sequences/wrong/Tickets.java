package wrong;

/** Hands out its nodes, and takes them back. */
public class Tickets {
  public static final class Ticket {
    private Ticket next, prev;
    private Tickets owner;
    private Ticket() {}
  }

  private Ticket first;
  private int size;

  //@ ensures size == \old(size) + 1 && \result.owner == this;
  public Ticket draw() {
    Ticket t = new Ticket();
    t.owner = this; t.next = first;
    if (first != null) first.prev = t;
    size++;
    return first = t;
  }

  //@ requires t.owner == this;
  //@ ensures size == \old(size) - 1 && count() == size;
  public void cancel(Ticket t) {
    if (t.prev == null) first = t.next; else t.prev.next = t.next;
    t.owner = null; t.next = null; t.prev = null;
    size--;
  }

  private int count() { int n = 0; for (Ticket t = first; t != null; t = t.next) n++; return n; }
}
