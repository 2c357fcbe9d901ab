package units.internal;

public final class Signs {
  private Signs() {}

  //@ ensures \result >= 0 && \result >= n;
  public static int atLeastZero(int n) {
    return Math.max(0, n);
  }
}
