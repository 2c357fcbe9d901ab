package examples;

/** A map from ints to flags in a red-black tree with parent links. */
public class TreeMap {
  private static class Entry {
    int key;
    boolean value;
    boolean red;
    /*@ nullable @*/ Entry left;
    /*@ nullable @*/ Entry right;
    /*@ nullable @*/ Entry parent;
  }

  private /*@ spec_public nullable @*/ Entry root;
  private /*@ spec_public @*/ int size;

  //@ private invariant isTree(root, null);
  //@ private invariant size == count(root);
  //@ private invariant !isRed(root) && blackHeight(root) >= 0;
  //@ private invariant isOrdered(root, Long.MIN_VALUE, Long.MAX_VALUE);

  //@ ensures find(key) != null && find(key).value == value;
  //@ ensures size == \old(size) + (\old(find(key) == null) ? 1 : 0);
  public void put(int key, boolean value) {
    Entry parent = null;
    for (Entry at = root; at != null; at = key < at.key ? at.left : at.right) {
      if (at.key == key) {
        at.value = value;
        return;
      }
      parent = at;
    }
    Entry entry = new Entry();
    entry.key = key;
    entry.value = value;
    entry.red = true;
    entry.parent = parent;
    if (parent == null) {
      root = entry;
    } else if (key < parent.key) {
      parent.left = entry;
    } else {
      parent.right = entry;
    }
    size++;
    rebalance(entry);
  }

  private /*@ helper @*/ void rebalance(Entry entry) {
    while (isRed(entry.parent)) {
      Entry parent = entry.parent;
      Entry grandparent = parent.parent;
      Entry uncle = parent == grandparent.left ? grandparent.right : grandparent.left;
      grandparent.red = true;
      if (isRed(uncle)) {
        parent.red = false;
        uncle.red = false;
        entry = grandparent;
      } else {
        if ((entry == parent.left) != (parent == grandparent.left)) {
          rotateUp(entry);
          parent = entry;
        }
        rotateUp(parent);
        parent.red = false;
        break;
      }
    }
    root.red = false;
  }

  /** Makes an entry the parent of its parent, keeping the order of the keys. */
  private /*@ helper @*/ void rotateUp(Entry entry) {
    Entry parent = entry.parent;
    Entry moved;
    if (entry == parent.left) {
      moved = entry.right;
      parent.left = moved;
      entry.right = parent;
    } else {
      moved = entry.left;
      parent.right = moved;
      entry.left = parent;
    }
    if (moved != null) {
      moved.parent = parent;
    }
    entry.parent = parent.parent;
    parent.parent = entry;
    if (entry.parent == null) {
      root = entry;
    } else if (entry.parent.left == parent) {
      entry.parent.left = entry;
    } else {
      entry.parent.right = entry;
    }
  }

  private /*@ pure helper nullable @*/ Entry find(int key) {
    Entry entry = root;
    while (entry != null && entry.key != key) {
      entry = key < entry.key ? entry.left : entry.right;
    }
    return entry;
  }

  private static /*@ pure @*/ boolean isRed(/*@ nullable @*/ Entry entry) {
    return entry != null && entry.red;
  }

  private static /*@ pure @*/ boolean isTree(
      /*@ nullable @*/ Entry entry, /*@ nullable @*/ Entry parent) {
    return entry == null
        || (entry.parent == parent
            && (entry.left == null || entry.left != entry.right)
            && isTree(entry.left, entry)
            && isTree(entry.right, entry));
  }

  /** The black entries on each path down, or -1 if paths differ or a red entry has a red child. */
  private static /*@ pure @*/ int blackHeight(/*@ nullable @*/ Entry entry) {
    if (entry == null) {
      return 0;
    }
    if (entry.red && (isRed(entry.left) || isRed(entry.right))) {
      return -1;
    }
    int height = blackHeight(entry.left);
    if (height < 0 || height != blackHeight(entry.right)) {
      return -1;
    }
    return entry.red ? height : height + 1;
  }

  private static /*@ pure @*/ boolean isOrdered(/*@ nullable @*/ Entry entry, long low, long high) {
    return entry == null
        || (low < entry.key
            && entry.key < high
            && isOrdered(entry.left, low, entry.key)
            && isOrdered(entry.right, entry.key, high));
  }

  private static /*@ pure @*/ int count(/*@ nullable @*/ Entry entry) {
    return entry == null ? 0 : 1 + count(entry.left) + count(entry.right);
  }
}
