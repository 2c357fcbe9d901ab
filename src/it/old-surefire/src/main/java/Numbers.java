public class Numbers {
  //@ requires 0 <= n && n <= 1000;
  //@ ensures \result == n + n;
  public static int twice(int n) {
    return 2 * n;
  }
}
