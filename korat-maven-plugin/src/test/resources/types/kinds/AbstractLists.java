package kinds;

import java.util.AbstractList;

/** A subclass of an abstract class of the JDK. */
public class AbstractLists {
  static class Right extends AbstractList<Integer> {
    int[] cells = {};

    @Override
    public Integer get(int index) {
      return cells[index];
    }

    @Override
    public int size() {
      return cells.length;
    }

    //@ ensures \result <==> contains(item);
    boolean has(int item) {
      return indexOf(item) >= 0;
    }
  }

  static class Wrong extends AbstractList<Integer> {
    int[] cells = {};

    @Override
    public Integer get(int index) {
      return cells[index];
    }

    @Override
    public int size() {
      return cells.length;
    }

    //@ ensures \result <==> contains(item);
    boolean has(int item) {
      return indexOf(item) > 0;
    }
  }
}
