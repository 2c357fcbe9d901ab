package wrong;

/** It forgets to grow, so the seventeenth key finds no free cell. */
public class Table {
  private final Integer[] cells = new Integer[16];

  //@ ensures has(key);
  public void put(int key) {
    int at = key & 15;
    while (cells[at] != null && cells[at] != key) at = (at + 1) & 15;
    cells[at] = key;
  }

  private boolean has(int key) {
    for (Integer cell : cells) if (cell != null && cell == key) return true;
    return false;
  }
}
