package wrong;

public class Ring {
  private int[] items = new int[16];
  private int head, size;
  //@ ensures size() == \old(size()) + 1 && get(size() - 1) == x;
  //@ ensures \forall int i; 0 <= i < size() - 1; get(i) == \old(get(i));
  public void add(int x) {
    if (size == items.length) { items = java.util.Arrays.copyOf(items, 2 * size); }
    items[(head + size++) % items.length] = x;
  }
  //@ requires size() > 0;
  //@ ensures \result == \old(get(0)) && size() == \old(size()) - 1;
  public int poll() { int x = items[head]; head = (head + 1) % items.length; size--; return x; }
  //@ requires 0 <= i < size();
  public /*@ pure @*/ int get(int i) { return items[(head + i) % items.length]; }
  public /*@ pure @*/ int size() { return size; }
}
