package rules;

import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;

public class Old {
  static int calls;
  private static final class Node { int key; /*@ nullable @*/ Node next; }

  private int[] cells = {1, 2, 3};
  private /*@ nullable @*/ Node head;
  private final List<Integer> list = new ArrayList<>(List.of(1, 2));
  private final Map<String, Integer> counts = new HashMap<>(Map.of("a", 1));
  private final StringBuilder text = new StringBuilder("a");
  private final AtomicInteger atomic = new AtomicInteger();

  static Old chain() {
    Old old = new Old();
    old.push(1, false);
    old.push(2, false);
    return old;
  }

  //> postcondition: increment(new Old(), BUG)
  //> says: where  i = 2, cells[i] = 3, \old(cells[i]) = 3
  //> says: cells=[1, 2, 3]
  //@ ensures \forall int i; 0 <= i < cells.length; cells[i] == \old(cells[i]) + 1;
  public void increment(boolean bug) { for (int i = 0; i < cells.length - (bug ? 1 : 0); i++) cells[i]++; }

  //> postcondition: replace(new Old(), BUG)
  //@ ensures \old(cells)[0] == 9 && \old(cells[0]) == 1 && cells != \old(cells) && \fresh(cells);
  public void replace(boolean bug) {
    cells[0] = 9;
    cells = bug ? cells : new int[0];
  }

  //> postcondition: push(Old.chain(), 5, BUG)
  //> passes: push(new Old(), 5, false)
  //@ ensures head.next == \old(head) && length() == \old(length()) + 1;
  //@ ensures \old(head) != null ==> \old(head.key) == head.next.key;
  //@ ensures \forall Node n; \old(\reach(head, Node, next)).has(n); \reach(head, Node, next).has(n) && n.key == \old(n.key);
  //@ ensures \reach(head, Node, next).remove(head).equals(\old(\reach(head, Node, next)));
  public void push(int key, boolean bug) {
    Node node = new Node();
    node.key = key;
    node.next = head;
    head = node;
    if (bug) head.next.next.key++;
  }

  private int length() {
    int length = 0;
    for (Node n = head; n != null; n = n.next) length++;
    return length;
  }

  //> postcondition: add(new Old(), 3, BUG)
  //@ ensures list.size() == \old(list.size()) + 1;
  //@ ensures list.stream().allMatch(x -> x == n || \old(list.contains(x)));
  //@ ensures \forall int x; \old(list.contains(x)); list.contains(x);
  public void add(int n, boolean bug) {
    list.add(n);
    if (bug) list.set(0, n);
  }

  //> postcondition: others(new Old(), BUG)
  //@ ensures counts.get("a") == \old(counts.get("a")) + 1 && !\old(counts.containsKey("b"));
  //@ ensures text.toString().equals(\old(text.toString()) + "b") && atomic.get() == \old(atomic.get()) + 1;
  //@ ensures calls == \old(calls) + 1;
  public void others(boolean bug) {
    counts.merge("a", 1, Integer::sum);
    counts.put("b", 1);
    text.append('b');
    atomic.incrementAndGet();
    calls += bug ? 0 : 1;
  }

  //> postcondition: advance(Arrays.asList(1, 2).listIterator(), BUG)
  //@ old int index = cursor.nextIndex();
  //@ ensures \old(cursor.next()) > 0; //> unchecked: in an old clause
  //@ ensures \forall int i; 0 <= i < 2; \old(cursor.nextIndex() <= i); //> unchecked: in an old clause
  //@ ensures cursor.nextIndex() == index + 1;
  public static void advance(ListIterator<Integer> cursor, boolean bug) { if (!bug) cursor.next(); }

  //> postcondition: skip(Arrays.asList(1).iterator(), BUG)
  //@ ensures \result <==> \old(rest.hasNext());
  public static boolean skip(Iterator<Integer> rest, boolean bug) { return rest.next() != null && (!bug || rest.hasNext()); }

  //> postcondition: keeps(new Old(), BUG)
  //@ ensures \not_modified(head, cells[1..2]) && \reach(head, Node, next) == \old(\reach(head, Node, next));
  public void keeps(boolean bug) { cells[bug ? 1 : 0]++; }

  //> postcondition: everyNode(Old.chain(), BUG)
  //@ ensures \forall Node n; !\fresh(n) ==> n.key == \old(n.key);
  public void everyNode(boolean bug) {
    if (bug) head.key++;
    head = null;
  }
}
