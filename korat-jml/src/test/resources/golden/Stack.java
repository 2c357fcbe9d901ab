public class Stack {
  private int[] items = new int[4];
  private int size;

  //@ invariant 0 <= size <= items.length;

  /*@   requires size < items.length;
    @   assignable size, items[size];
    @   ensures size == \old(size) + 1 && items[size - 1] == item;
    @   ensures \forall int i; 0 <= i < size - 1; items[i] == \old(items[i]);
    @ also exceptional_behavior
    @   requires size == items.length;
    @   signals_only IllegalStateException;
    @*/
  public void push(int item) {
    if (size == items.length) {
      throw new IllegalStateException();
    }
    items[size++] = item;
  }
}
