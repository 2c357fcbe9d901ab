package dev.korat.engine.subjects;

/** A list whose predicate loops on cycles, and is slow but right on the longest lists. */
public final class Slow {
  public static final class Node {
    Node next;
  }

  Node head;

  boolean repOK() {
    int length = 0;
    for (Node node = head; node != null; node = node.next) {
      length++;
    }
    long sum = 0;
    for (int i = 0; length == 4 && i < 5_000_000; i++) {
      sum += i;
    }
    return sum >= 0;
  }
}
