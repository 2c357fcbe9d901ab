package held;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** Each class is right unless BUG is true, and then wrong only for a caller that keeps an object. */
public class Kept {
  static final boolean BUG = false;

  public static class Listeners {
    private final List<Runnable> all = new ArrayList<>();

    public void on(Runnable listener) { if (BUG || !all.contains(listener)) all.add(listener); }

    //@ ensures !all.contains(listener);
    public void off(Runnable listener) { all.remove(listener); }
  }

  public static class Tokens {
    private final Set<String> valid = new HashSet<>();
    private int count;

    public String issue() { String token = "t-" + count++ + "-x"; valid.add(token); return token; }

    //@ ensures !valid.contains(token);
    public void revoke(String token) { if (!BUG) valid.remove(token); }
  }

  public static class Handles {
    public static final class Handle { private Handle() {} }

    private final List<Handle> open = new ArrayList<>();
    private int count;

    public Handle open() { Handle handle = new Handle(); open.add(handle); count++; return handle; }

    //@ ensures count == open.size();
    public void close(Handle handle) { if (open.remove(handle) || BUG) count--; }
  }

  public static class Copies {
    private int[] cells = new int[1];
    private int count;

    public Copies copy() { Copies copy = new Copies(); copy.cells = BUG ? cells : cells.clone(); copy.count = count; return copy; }

    //@ ensures cells[0] == count;
    public void tick() { cells[0]++; count++; }
  }

  public static class Iterated {
    private final List<Integer> items = new ArrayList<>();
    private int count;

    //@ ensures count == items.size();
    public void add() { items.add(0); count++; }

    public Iterator<Integer> iterator() { return new Cursor(); }

    /** It is not fail-fast, so a change by other means would confuse it. */
    private class Cursor implements Iterator<Integer> {
      private final int seen = count;
      private boolean used;

      public boolean hasNext() { return !used && seen > 0; }

      public Integer next() { return 0; }

      public void remove() { if (hasNext()) { used = true; items.remove(0); count = BUG ? seen : seen - 1; } }
    }
  }

  public static class Lent {
    private final List<Purse> purses = new ArrayList<>();

    public Purse open() { purses.add(new Purse()); return purses.get(purses.size() - 1); }

    //@ ensures \result >= 0;
    public int total() { int sum = 0; for (Purse each : purses) sum += BUG ? -each.coins : each.coins; return sum; }
  }

  public static class Refusing {
    private final List<Integer> items = new ArrayList<>();
    private boolean busy;

    //@ ensures items.contains(item);
    //@ signals (IllegalArgumentException e) item < 0;
    public void add(int item) {
      if (busy) return;
      busy = BUG && item < 0;
      if (item < 0) throw new IllegalArgumentException();
      items.add(item);
    }
  }

  public interface Pile { Pile push(); }

  public static class Persistent implements Pile {
    private final int[] cells;

    public Persistent() { this(0); }

    private Persistent(int size) { cells = new int[size]; }

    //@ ensures ((Persistent) \result).cells.length == cells.length + 1;
    public Pile push() { return new Persistent(BUG && cells.length == 2 ? 0 : cells.length + 1); }
  }

  /** To change its elements or its nodes would break it, and no caller is meant to. */
  public static class Sorted {
    public static class Node {
      private Node next;
      private Purse purse;

      public void cut() { next = null; }
    }

    private Node first;
    private int count;

    public void add(Purse purse) { Node node = new Node(); node.purse = purse; node.next = first; first = node; count++; }

    public /*@ nullable @*/ Node first() { return first; }

    //@ requires count > 0;
    public Purse peek() { return first.purse; }

    //@ ensures \result == count;
    public int empty() { int n = 0; for (Node at = first; at != null; at = at.next) n += 1 - at.purse.coins; return n; }
  }

  public static class Mementos {
    public static final class Saved { private final int size; private Saved(int size) { this.size = size; } }

    private final List<Integer> items = new ArrayList<>();

    public void add() { items.add(0); }

    public Saved save() { return new Saved(items.size()); }

    //@ ensures items.size() <= saved.size;
    public void restore(Saved saved) { while (!BUG && items.size() > saved.size) items.remove(0); }
  }

  /** No caller can give it a number for a string. */
  public static class Typed<T> {
    private final List<T> items = new ArrayList<>();
    private final Box<String> label = new Box<>();

    public void add(T item) { items.add(item); }

    public Box<String> label() { return label; }

    public Typed<String> asText() { Typed<String> text = new Typed<>(); text.add("a"); return text; }

    //@ ensures \result;
    public boolean isOfOneKind() {
      return label.all.stream().allMatch(s -> s.length() >= 0)
          && items.stream().map(Object::getClass).distinct().count() <= 1;
    }
  }

  /** Like a subList, a view is not to be used once its original has changed. */
  public static class Viewed {
    private final int[] changes;
    private int seen;

    public Viewed() { this(new int[1]); }

    private Viewed(int[] changes) { this.changes = changes; seen = changes[0]; }

    public Viewed view() { return new Viewed(changes); }

    //@ ensures seen == changes[0];
    public void change() { changes[0]++; seen++; }
  }

  public static class Ranged {
    private final List<Integer> items;

    public Ranged() { this(new ArrayList<>()); }

    private Ranged(List<Integer> items) { this.items = items; }

    public Ranged head() { return new Ranged(items.subList(0, 0)); }

    //@ ensures items.size() == \old(items.size()) + 1;
    public void add() { items.add(0); }
  }

  /** It is its own node, and would not count what is added to a subtree. */
  public static class Subtree {
    private /*@ nullable @*/ Subtree left;
    private final int key;
    private int count = 1;

    public Subtree(int key) { this.key = key; }

    public /*@ nullable @*/ Subtree left() { return left; }

    public void add(int more) { if (left != null) left.add(more); else left = new Subtree(more); count++; }

    //@ ensures \result == count;
    public int size() { return 1 + (left == null ? 0 : left.size()); }
  }
}

class Box<T> {
  final List<T> all = new ArrayList<>();

  public void add(T item) { all.add(item); }
}

class Purse {
  int coins;

  public void fill() { coins = 1; }
}
