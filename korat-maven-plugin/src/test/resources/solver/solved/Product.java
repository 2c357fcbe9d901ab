package solved;

/** The one path is covered by any input, and the product of few overflows. */
public class Product {
  public static class Right {
    //@ requires price % 1009 == 3 && count % 1013 == 5 && count < 5000000;
    //@ ensures \result == price * count;
    //@ signals_only ArithmeticException;
    static long total(long price, long count) { return Math.multiplyExact(price, count); }
  }

  public static class Wrong {
    //@ requires price % 1009 == 3 && count % 1013 == 5 && count < 5000000;
    //@ ensures \result == price * count;
    //@ signals_only ArithmeticException;
    static long total(long price, long count) { return price * count; }
  }
}
