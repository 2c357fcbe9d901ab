package solved;

/** One bit is missing from a mask, in words of one kind. */
public class Mask {
  public static class Right {
    //@ ensures (word ^ word >>> 7 & 0xFFF) >>> 20 == 0x5A3 && word % 977 == 5 ==> \result == (word >>> 3) % 2048;
    static int field(int word) { return word >>> 3 & 0x7FF; }
  }

  public static class Wrong {
    //@ ensures (word ^ word >>> 7 & 0xFFF) >>> 20 == 0x5A3 && word % 977 == 5 ==> \result == (word >>> 3) % 2048;
    static int field(int word) { return word >>> 3 & 0x5FF; }
  }
}
