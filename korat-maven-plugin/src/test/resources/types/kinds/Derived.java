package kinds;

/** A length and a sum that the invariant fixes outside the small values. */
public class Derived {
  static class Right {
    private final int[] cells = new int[40];
    private long total = 5000;

    //@ invariant cells.length == 40;
    //@ invariant total == 5000 + (\sum int i; 0 <= i && i < cells.length; cells[i]);

    //@ requires 0 <= index && index < cells.length;
    void clear(int index) {
      total -= cells[index];
      cells[index] = 0;
    }
  }

  static class Wrong {
    private final int[] cells = new int[40];
    private long total = 5000;

    //@ invariant cells.length == 40;
    //@ invariant total == 5000 + (\sum int i; 0 <= i && i < cells.length; cells[i]);

    //@ requires 0 <= index && index < cells.length;
    void clear(int index) {
      total -= index < 39 ? cells[index] : 0;
      cells[index] = 0;
    }
  }
}
