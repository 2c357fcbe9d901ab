package kinds;

/** A bit too many in a mask. */
public class Flags {
  static class Right {
    //@ ensures \result == ((flags & 0x40) != 0 && (flags & 0x200) == 0);
    static boolean isVisible(int flags) {
      return (flags & 0x240) == 0x40;
    }
  }

  static class Wrong {
    //@ ensures \result == ((flags & 0x40) != 0 && (flags & 0x200) == 0);
    static boolean isVisible(int flags) {
      return (flags & 0x640) == 0x40;
    }
  }
}
