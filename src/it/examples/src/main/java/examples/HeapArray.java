package examples;

/** A max-heap in an array. Its whole contract is JML, with quantifiers. */
public class HeapArray {
  private /*@ spec_public @*/ int[] cells;
  private /*@ spec_public @*/ int size;

  //@ public invariant 0 <= size && size <= cells.length;
  //@ public invariant (\forall int i; 0 < i && i < size; cells[i] <= cells[(i - 1) / 2]);
  //@ public invariant (\forall int i; size <= i && i < cells.length; cells[i] == 0);

  //@ requires 0 <= capacity && capacity <= 1000;
  //@ ensures size == 0 && cells.length == capacity;
  public HeapArray(int capacity) {
    cells = new int[capacity];
  }

  //@ requires size > 0;
  //@ ensures \result == \old(cells[0]);
  //@ ensures size == \old(size) - 1;
  //@ ensures (\forall int i; 0 <= i && i < size; cells[i] <= \result);
  public int extractMax() {
    int max = cells[0];
    size--;
    cells[0] = cells[size];
    cells[size] = 0;
    int parent = 0;
    while (2 * parent + 1 < size) {
      int child = 2 * parent + 1;
      if (child + 1 < size && cells[child + 1] > cells[child]) {
        child++;
      }
      if (cells[parent] >= cells[child]) {
        break;
      }
      swap(parent, child);
      parent = child;
    }
    return max;
  }

  //@ requires size < cells.length;
  //@ ensures size == \old(size) + 1;
  //@ ensures (\exists int i; 0 <= i && i < size; cells[i] == value);
  public void insert(int value) {
    int child = size++;
    cells[child] = value;
    while (child > 0 && cells[(child - 1) / 2] < cells[child]) {
      swap(child, (child - 1) / 2);
      child = (child - 1) / 2;
    }
  }

  private /*@ helper @*/ void swap(int i, int j) {
    int value = cells[i];
    cells[i] = cells[j];
    cells[j] = value;
  }
}
