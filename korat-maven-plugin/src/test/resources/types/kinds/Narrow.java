package kinds;

/** Bytes, shorts, longs and chars. */
public class Narrow {
  static class Right {
    //@ ensures \result == (b < 0 ? b + 256 : b) + s + c;
    static long sum(byte b, short s, char c) {
      return (b & 0xFF) + s + c;
    }
  }

  static class Wrong {
    //@ ensures \result == (b < 0 ? b + 256 : b) + s + c;
    static long sum(byte b, short s, char c) {
      return (b & 0xFF) + s + (short) c;
    }
  }
}
