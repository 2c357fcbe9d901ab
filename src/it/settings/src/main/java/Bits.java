public class Bits {
  //@ ensures 0 <= \result && \result <= bits.length;
  public static int count(boolean[] bits) {
    int count = 0;
    for (boolean bit : bits) {
      count += bit ? 1 : 0;
    }
    return count;
  }

  //@ ensures \result.equals("good day");
  public static String greeting() {
    return System.getProperty("greeting");
  }

  //@ ensures \result >= a && \result >= b;
  public static int wrongMax(int a, int b) {
    return a;
  }
}
