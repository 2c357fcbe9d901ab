package dev.korat.engine.subjects;

/** A heap in an array whose unused cells are empty. */
public final class MaxHeap {
  int size;
  Integer[] cells;

  boolean repOK() {
    if (size > cells.length) {
      return false;
    }
    for (int i = 0; i < cells.length; i++) {
      if ((cells[i] == null) != (i >= size)
          || (i > 0 && i < size && cells[i] > cells[(i - 1) / 2])) {
        return false;
      }
    }
    return true;
  }
}
