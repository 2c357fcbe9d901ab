package kinds;

/** Slow and hungry on large values, which is no fault. */
public class Hungry {
  static class Right {
    //@ requires n >= 0;
    //@ ensures \result == n;
    static int count(int n) {
      int count = "x".repeat(n).length() + new int[n].length - 2 * n;
      for (int i = 0; i < n; i++) {
        count++;
      }
      return count;
    }
  }

  static class Wrong {
    //@ requires n >= 0;
    //@ ensures \result == n;
    static int count(int n) {
      int count = "x".repeat(n).length() + new int[n].length - 2 * n;
      for (int i = 1; i < n; i++) {
        count++;
      }
      return count;
    }
  }
}
