package examples;

/** A set of ints in a hash table with chaining, which doubles when it is full. */
public class HashSet {
  private static class Entry {
    final int key;
    /*@ nullable @*/ Entry next;

    Entry(int key, /*@ nullable @*/ Entry next) {
      this.key = key;
      this.next = next;
    }
  }

  private /*@ nullable @*/ Entry[] table = new Entry[1];
  private /*@ spec_public @*/ int size;

  //@ private invariant table != null && table.length > 0;
  //@ private invariant (\forall int i; 0 <= i && i < table.length; isChainOf(i));
  //@ private invariant size == countEntries() && size <= table.length;

  //@ ensures contains(key);
  //@ ensures \result <==> !\old(contains(key));
  //@ ensures size == \old(size) + (\result ? 1 : 0);
  public boolean add(int key) {
    if (contains(key)) {
      return false;
    }
    if (size == table.length) {
      grow();
    }
    link(key);
    size++;
    return true;
  }

  //@ ensures \result <==> (\exists Entry entry; entry.key == key);
  public /*@ pure @*/ boolean contains(int key) {
    for (Entry entry = table[bucketOf(key)]; entry != null; entry = entry.next) {
      if (entry.key == key) {
        return true;
      }
    }
    return false;
  }

  private /*@ helper @*/ void grow() {
    Entry[] old = table;
    table = new Entry[2 * old.length];
    for (Entry chain : old) {
      for (Entry entry = chain; entry != null; entry = entry.next) {
        link(entry.key);
      }
    }
  }

  private /*@ helper @*/ void link(int key) {
    int bucket = bucketOf(key);
    table[bucket] = new Entry(key, table[bucket]);
  }

  private /*@ pure helper @*/ int bucketOf(int key) {
    return Math.floorMod(key, table.length);
  }

  /** Every key in the chain belongs in this bucket and comes once, so the chain ends. */
  private /*@ pure helper @*/ boolean isChainOf(int bucket) {
    int length = 0;
    for (Entry entry = table[bucket]; entry != null; entry = entry.next) {
      if (bucketOf(entry.key) != bucket) {
        return false;
      }
      Entry earlier = table[bucket];
      for (int i = 0; i < length; i++, earlier = earlier.next) {
        if (earlier.key == entry.key) {
          return false;
        }
      }
      length++;
    }
    return true;
  }

  private /*@ pure helper @*/ int countEntries() {
    int count = 0;
    for (Entry chain : table) {
      for (Entry entry = chain; entry != null; entry = entry.next) {
        count++;
      }
    }
    return count;
  }
}
