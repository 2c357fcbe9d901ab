package kinds;

/** Too many inputs for scope 1, and a fault that needs two of them. */
public class Wide {
  static class Right {
    //@ ensures \result <==> a || b || c || d || e || f || g || h || i || j || p > 90 || q + r + s + t + u + v == 12345;
    static boolean any(
        boolean a, boolean b, boolean c, boolean d, boolean e, boolean f, boolean g, boolean h,
        boolean i, boolean j, int p, int q, int r, int s, int t, int u, int v) {
      return a || b || c || d || e || f || g || h || i || j || (p > 90)
          || (long) q + r + s + t + u + v == 12345;
    }
  }

  static class Wrong {
    //@ ensures \result <==> a || b || c || d || e || f || g || h || i || j || p > 90 || q + r + s + t + u + v == 12345;
    static boolean any(
        boolean a, boolean b, boolean c, boolean d, boolean e, boolean f, boolean g, boolean h,
        boolean i, boolean j, int p, int q, int r, int s, int t, int u, int v) {
      return a || b || c || d || e || f || g || h || i || j || (p > 90 && v != 77)
          || (long) q + r + s + t + u + v == 12345;
    }
  }
}
