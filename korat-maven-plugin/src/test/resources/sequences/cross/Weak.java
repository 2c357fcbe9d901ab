package cross;

public class Weak {
  private int[] items = new int[2];
  private int size;
  //@ invariant size <= items.length;
  //@ ensures size == \old(size) + 1;
  public void add(int x) {
    if (size == items.length) { items = java.util.Arrays.copyOf(items, 2 * size); }
    items[size++] = x;
  }
}
