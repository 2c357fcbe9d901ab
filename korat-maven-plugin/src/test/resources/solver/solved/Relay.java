package solved;

import java.util.function.IntUnaryOperator;

/** The values pass through a local class, a clone and a method reference. */
public class Relay {
  public static class Right {
    static int triple(int value) { return 3 * value; }

    //@ requires y > 100000 && y % 1000 == 777;
    //@ ensures \result;
    static boolean pass(int x, int y) throws CloneNotSupportedException {
      class Sum implements Cloneable {
        int total() { return y + 7; }
        Sum copy() throws CloneNotSupportedException { return (Sum) super.clone(); }
      }
      IntUnaryOperator step = Right::triple;
      return step.applyAsInt(new Sum().copy().total()) != x || x % 2 != y % 2;
    }
  }

  public static class Wrong {
    static int triple(int value) { return 3 * value; }

    //@ requires y > 100000 && y % 1000 == 777;
    //@ ensures \result;
    static boolean pass(int x, int y) throws CloneNotSupportedException {
      class Sum implements Cloneable {
        int total() { return y + 7; }
        Sum copy() throws CloneNotSupportedException { return (Sum) super.clone(); }
      }
      IntUnaryOperator step = Wrong::triple;
      return step.applyAsInt(new Sum().copy().total()) != x;
    }
  }
}
