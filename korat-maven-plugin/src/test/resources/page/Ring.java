/** A cyclic structure with a fault, and with each kind of gap in what its contracts show. */
public class Ring {
  static class Link {
    String name;
    Link next;
    Link previous;
  }

  /*@ nullable @*/ Link head;
  int size;

  //@ invariant isRing();

  /*@ pure helper @*/ private boolean isRing() {
    Link at = head;
    for (int i = 0; at != null && i < size; i++) {
      if (at.next.previous != at || (i > 0 && at == head)) {
        return false;
      }
      at = at.next;
    }
    return head == null ? size == 0 : size > 0 && at == head;
  }

  //@ ensures size == \old(size) + 1;
  public void add() {
    Link link = new Link();
    link.name = "</script><img src=x> & \\N";
    link.next = head == null ? link : head;
    link.previous = head == null ? link : head.previous;
    link.previous.next = link;
    if (size != 2) {
      link.next.previous = link;
    }
    head = link.next;
    size++;
  }

  //@ ensures size > 1000 ==> \result;
  //@ ensures size == 1 ==> !\result;
  //@ ensures (\forall int i; 0 <= i && i < size; i > 500 ==> \result);
  //@ signals (IllegalStateException e) size < 0;
  public boolean isLarge(boolean strictly) {
    //@ assert size >= 0;
    if (size > 1000) {
      return true;
    }
    return size == 2 && strictly && size > 900;
  }

  //@ requires n > 0 && n < 0;
  static void never(int n) {}
}
