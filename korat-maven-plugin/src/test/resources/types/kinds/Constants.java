package kinds;

/** The bound is far outside every scope. */
public class Constants {
  static class Right {
    //@ ensures \result == (amount >= 25000 ? 2 : 1);
    static int band(long amount) {
      return amount >= 25000 ? 2 : 1;
    }
  }

  static class Wrong {
    //@ ensures \result == (amount >= 25000 ? 2 : 1);
    static int band(long amount) {
      return amount > 25000 ? 2 : 1;
    }
  }
}
