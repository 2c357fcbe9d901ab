package solved;

import java.nio.ByteBuffer;

/** A checksum that cannot be inverted guards an offset, and nothing requires a length. */
public class Sector {
  public static class Right {
    //@ ensures \result >= -1;
    static int read(byte[] image) {
      ByteBuffer buffer = ByteBuffer.wrap(image);
      if (buffer.remaining() != 64 || buffer.getInt() != 0x4449534B) return -1;
      int crc = 0xFFFF;
      for (int i = 0; i < 62; i++) {
        crc ^= image[i] & 0xFF;
        for (int bit = 0; bit < 8; bit++) crc = (crc & 1) != 0 ? crc >>> 1 ^ 0xA001 : crc >>> 1;
      }
      if (crc != buffer.getChar(62)) return -1;
      int offset = image[8] & 0xFF;
      return offset >= 64 ? -1 : image[offset] & 0xFF;
    }
  }

  public static class Wrong {
    //@ ensures \result >= -1;
    static int read(byte[] image) {
      ByteBuffer buffer = ByteBuffer.wrap(image);
      if (buffer.remaining() != 64 || buffer.getInt() != 0x4449534B) return -1;
      int crc = 0xFFFF;
      for (int i = 0; i < 62; i++) {
        crc ^= image[i] & 0xFF;
        for (int bit = 0; bit < 8; bit++) crc = (crc & 1) != 0 ? crc >>> 1 ^ 0xA001 : crc >>> 1;
      }
      if (crc != buffer.getChar(62)) return -1;
      int offset = image[8] & 0xFF;
      return offset > 64 ? -1 : image[offset] & 0xFF;
    }
  }
}
