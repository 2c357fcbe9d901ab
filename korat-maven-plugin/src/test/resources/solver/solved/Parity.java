package solved;

/** Only the shortest image shows the fault, and each longer one is a new path. */
public class Parity {
  public static class Right {
    //@ ensures \result >= -1;
    static int read(byte[] image) {
      if (image.length < 64 || image[0] != 'D' || image[1] != 'K') return -1;
      int parity = 0;
      for (int i = 0; i < image.length - 1; i++) parity ^= image[i];
      if (parity != image[image.length - 1]) return -1;
      int offset = image[8] & 0xFF;
      return offset >= 64 ? -1 : image[offset] & 0xFF;
    }
  }

  public static class Wrong {
    //@ ensures \result >= -1;
    static int read(byte[] image) {
      if (image.length < 64 || image[0] != 'D' || image[1] != 'K') return -1;
      int parity = 0;
      for (int i = 0; i < image.length - 1; i++) parity ^= image[i];
      if (parity != image[image.length - 1]) return -1;
      int offset = image[8] & 0xFF;
      return offset > 64 ? -1 : image[offset] & 0xFF;
    }
  }
}
