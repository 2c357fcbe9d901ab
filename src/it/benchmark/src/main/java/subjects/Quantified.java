package subjects;

/** Sorted lists, specified by JML quantifiers and \reach. */
public class Quantified {
  static class Node {
    int key;
    /*@ nullable @*/ Node next;
  }

  /*@ nullable @*/ Node head;

  //@ invariant (\forall Node n; \reach(head, Node, next).has(n); !\reach(n.next, Node, next).has(n));
  //@ invariant (\forall Node n; \reach(head, Node, next).has(n); n.next == null || n.key <= n.next.key);

  void touch() {}
}
