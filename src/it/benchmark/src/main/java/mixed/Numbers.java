package mixed;

/** Arithmetic, which is work for the solver. */
public final class Numbers {
  private Numbers() {}

  //@ requires low <= high;
  //@ ensures low <= \result <= high;
  public static int clamp(int value, int low, int high) { return Math.max(low, Math.min(value, high)); }

  //@ requires 0 <= low <= high;
  //@ ensures \result == (low + high) / 2;
  public static int middle(int low, int high) { return (low + high) >>> 1; }

  //@ ensures \result == a + b;
  public static long sum(int a, int b) { return (long) a + b; }

  //@ ensures \result >= 0 && (\result == a - b || \result == b - a);
  public static long distance(int a, int b) { return Math.abs((long) a - b); }

  //@ requires 0 <= bytes;
  //@ ensures \result * 512 >= bytes && (\result - 1) * 512 < bytes;
  public static int blocks(int bytes) { return bytes / 512 + (bytes % 512 == 0 ? 0 : 1); }

  //@ ensures \result <==> year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
  public static boolean isLeap(int year) { return year % 400 == 0 || (year % 4 == 0 && year % 100 != 0); }

  //@ requires 0 <= bit < 32;
  //@ ensures (\result >> bit & 1) == 1;
  public static int set(int flags, int bit) { return flags | 1 << bit; }

  //@ requires 0 < a <= 1000 && 0 < b <= 1000;
  //@ ensures a % \result == 0 && b % \result == 0;
  public static int gcd(int a, int b) { return a % b == 0 ? b : gcd(b, a % b); }

  //@ requires 0 <= part <= whole && whole > 0;
  //@ ensures 0 <= \result <= 100;
  public static int percent(int part, int whole) { return (int) (100L * part / whole); }

  //@ ensures (\result < 0 <==> value < 0) && (\result == 0 <==> value == 0);
  public static int sign(long value) { return Long.signum(value); }
}
