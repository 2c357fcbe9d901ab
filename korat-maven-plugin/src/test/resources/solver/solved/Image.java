package solved;

/** A parser of a disk image trusts a count behind a magic number and a checksum. */
public class Image {
  public static class Right {
    //@ requires image.length == 64;
    //@ ensures \result >= -1;
    static int size(byte[] image) {
      int magic = (image[0] & 0xFF) << 24 | (image[1] & 0xFF) << 16 | (image[2] & 0xFF) << 8 | image[3] & 0xFF;
      if (magic != 0xD15C0FF5) return -1;
      int sum = 0;
      for (int i = 0; i < 62; i++) sum = sum * 31 + Byte.toUnsignedInt(image[i]);
      if ((short) sum != (short) (image[62] << 8 | image[63] & 0xFF)) return -1;
      int start = image[4] & 0xFF;
      int count = image[5] & 0x07;
      if (start + 4 * count > 62) return -1;
      int size = 0;
      for (int i = 0; i < count; i++) size += image[start + 4 * i] & 0xFF;
      return size;
    }
  }

  public static class Wrong {
    //@ requires image.length == 64;
    //@ ensures \result >= -1;
    static int size(byte[] image) {
      int magic = (image[0] & 0xFF) << 24 | (image[1] & 0xFF) << 16 | (image[2] & 0xFF) << 8 | image[3] & 0xFF;
      if (magic != 0xD15C0FF5) return -1;
      int sum = 0;
      for (int i = 0; i < 62; i++) sum = sum * 31 + Byte.toUnsignedInt(image[i]);
      if ((short) sum != (short) (image[62] << 8 | image[63] & 0xFF)) return -1;
      int start = image[4] & 0xFF;
      int count = image[5] & 0x07;
      if (start > 62) return -1;
      int size = 0;
      for (int i = 0; i < count; i++) size += image[start + 4 * i] & 0xFF;
      return size;
    }
  }
}
