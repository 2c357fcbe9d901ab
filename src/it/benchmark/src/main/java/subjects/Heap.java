package subjects;

/** Max-heaps that fill an array. */
public class Heap {
  int[] cells;

  boolean repOK() {
    for (int i = 1; i < cells.length; i++) {
      if (cells[i] > cells[(i - 1) / 2]) {
        return false;
      }
    }
    return true;
  }
}
