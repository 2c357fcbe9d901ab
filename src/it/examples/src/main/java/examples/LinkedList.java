package examples;

/** A circular, doubly linked list with a header entry, so every input has cycles. */
public class LinkedList {
  private static class Entry {
    int value;
    Entry next = this;
    Entry previous = this;
  }

  private final Entry header = new Entry();
  private /*@ spec_public @*/ int size;

  //@ private invariant isRing();
  //@ private invariant header.value == 0;

  //@ ensures size == \old(size) + 1;
  //@ ensures get(size - 1) == value;
  public void add(int value) {
    Entry entry = new Entry();
    entry.value = value;
    entry.next = header;
    entry.previous = header.previous;
    header.previous.next = entry;
    header.previous = entry;
    size++;
  }

  //@ ensures size == \old(size);
  //@ ensures (\forall int i; 0 <= i && i < size; get(i) == \old(get(size - 1 - i)));
  public void reverse() {
    Entry entry = header;
    do {
      Entry next = entry.next;
      entry.next = entry.previous;
      entry.previous = next;
      entry = next;
    } while (entry != header);
  }

  //@ requires 0 <= index && index < size;
  public /*@ pure @*/ int get(int index) {
    Entry entry = header.next;
    for (int i = 0; i < index; i++) {
      entry = entry.next;
    }
    return entry.value;
  }

  // While each step can be retraced, the walk cannot enter a cycle that misses the header.
  private /*@ pure helper @*/ boolean isRing() {
    int entries = 0;
    Entry entry = header;
    do {
      if (entry.next.previous != entry) {
        return false;
      }
      entry = entry.next;
      entries++;
    } while (entry != header);
    return size == entries - 1;
  }
}
