package mixed;

import java.util.Arrays;

/** An array under an invariant, with frames. */
public class IntStack {
  private int[] cells = new int[2];
  private int size;

  //@ invariant 0 <= size <= cells.length;

  //@ ensures size == \old(size) + 1 && cells[size - 1] == value;
  //@ ensures \forall int i; 0 <= i < size - 1; cells[i] == \old(cells[i]);
  public void push(int value) {
    if (size == cells.length) {
      cells = Arrays.copyOf(cells, 2 * size + 1);
    }
    cells[size++] = value;
  }

  //@ requires size > 0;
  //@ assignable size;
  //@ ensures \result == \old(cells[size - 1]) && size == \old(size) - 1;
  public int pop() { return cells[--size]; }

  //@ requires size > 0;
  //@ ensures \result == cells[size - 1];
  public /*@ pure @*/ int peek() { return cells[size - 1]; }

  //@ ensures \result == size;
  public /*@ pure @*/ int size() { return size; }

  //@ ensures \result <==> size == 0;
  public /*@ pure @*/ boolean isEmpty() { return size == 0; }

  //@ assignable size;
  //@ ensures size == 0;
  public void clear() { size = 0; }

  //@ ensures \result <==> (\exists int i; 0 <= i < size; cells[i] == value);
  public /*@ pure @*/ boolean contains(int value) {
    for (int i = 0; i < size; i++) {
      if (cells[i] == value) {
        return true;
      }
    }
    return false;
  }

  //@ requires size > 1;
  //@ assignable cells[*];
  //@ ensures cells[size - 1] == \old(cells[size - 2]) && cells[size - 2] == \old(cells[size - 1]);
  public void swap() {
    int top = cells[size - 1];
    cells[size - 1] = cells[size - 2];
    cells[size - 2] = top;
  }

  //@ ensures \fresh(\result) && \result.length == size;
  public int[] toArray() { return Arrays.copyOf(cells, size); }
}
