package solved;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;

/** Each method has a path behind something that the solver does not follow. */
public class Hidden {
  static class Base { int value; }

  static class Derived extends Base { int value; }

  static IntSupplier supplierOf(int value) { return () -> value; }

  //@ ensures \result >= 0;
  static int earlierLambda(int x) {
    IntSupplier first = supplierOf(x);
    supplierOf(0);
    return first.getAsInt() * 3 == 370371 ? 1 : 0;
  }

  //@ ensures \result >= 0;
  static int referenceToTheJdk(int x) {
    IntUnaryOperator abs = Math::abs;
    return abs.applyAsInt(x) * 3 == 370371 ? 1 : 0;
  }

  //@ ensures \result >= 0;
  static int viewOfABuffer(int x) {
    byte[] bytes = {0, (byte) x, (byte) (x >> 9), 0};
    return ByteBuffer.wrap(bytes).asIntBuffer().get() == 0x7B4500 ? 1 : 0;
  }

  //@ ensures \result >= 0;
  static int rows(int x) {
    int[][] rows = {{x * 3}};
    return Arrays.deepEquals(rows, new int[][] {{370371}}) ? 1 : 0;
  }

  //@ ensures \result >= 0;
  static int hiddenField(int x) {
    Derived both = new Derived();
    both.value = x * 3;
    ((Base) both).value = 0;
    return both.value == 370371 ? 1 : 0;
  }

  //@ ensures \result >= 0;
  static int copiedCount(int x) {
    int[] copy = new int[2];
    System.arraycopy(new int[] {1, 2}, 0, copy, 0, x >>> 20 & 1);
    return copy[0] == 1 ? 1 : 0;
  }

  //@ ensures \result >= 0;
  static int cachedBox(int x) {
    Integer a = x * 3 - 370314;
    Integer b = 57;
    return a == b ? 1 : 0;
  }
}
