package right;

public class Chain<T> {
  private static class Node<T> { T value; Node<T> next, prev; }
  private Node<T> head, tail;
  private int size;

  //@ ensures size() == \old(size()) + 1 && get(0) == item;
  public void addFirst(T item) {
    Node<T> n = new Node<>(); n.value = item; n.next = head;
    if (head == null) tail = n; else head.prev = n;
    head = n; size++;
  }
  //@ ensures size() == \old(size()) + 1 && get(size() - 1) == item;
  public void addLast(T item) {
    Node<T> n = new Node<>(); n.value = item; n.prev = tail;
    if (tail == null) head = n; else tail.next = n;
    tail = n; size++;
  }
  //@ requires size() > 0;
  //@ ensures size() == \old(size()) - 1 && \result == \old(get(0));
  public T removeFirst() {
    Node<T> n = head; head = n.next;
    if (head == null) tail = null; else head.prev = null;
    size--; return n.value;
  }
  //@ requires contains(item);
  //@ ensures size() == \old(size()) - 1;
  public void remove(T item) {
    Node<T> n = head;
    while (!n.value.equals(item)) n = n.next;
    if (n.prev == null) head = n.next; else n.prev.next = n.next;
    if (n.next == null) tail = n.prev; else n.next.prev = n.prev;
    size--;
  }
  //@ ensures size() == \old(size()) + \old(other.size());
  public void addAll(Chain<T> other) {
    for (int i = 0, n = other.size(); i < n; i++) addLast(other.get(i));
  }
  //@ requires 0 <= i < size();
  public /*@ pure @*/ T get(int i) { Node<T> n = head; while (i-- > 0) n = n.next; return n.value; }
  //@ ensures \result == (\exists int i; 0 <= i < size(); get(i).equals(item));
  public /*@ pure @*/ boolean contains(T item) { for (Node<T> n = head; n != null; n = n.next) if (n.value.equals(item)) return true; return false; }
  public /*@ pure @*/ int size() { return size; }
}
