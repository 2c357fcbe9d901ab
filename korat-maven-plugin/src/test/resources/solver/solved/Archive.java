package solved;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** The JDK computes the checksum. */
public class Archive {
  public static class Right {
    //@ requires image.length == 64;
    //@ ensures \result >= -1;
    static int read(byte[] image) {
      CRC32 crc = new CRC32();
      crc.update(image, 0, 60);
      ByteBuffer buffer = ByteBuffer.wrap(image);
      if (buffer.getInt() != 0x4449534B || (int) crc.getValue() != buffer.getInt(60)) return -1;
      int offset = image[8] & 0xFF;
      return offset >= 64 ? -1 : image[offset] & 0xFF;
    }
  }

  public static class Wrong {
    //@ requires image.length == 64;
    //@ ensures \result >= -1;
    static int read(byte[] image) {
      CRC32 crc = new CRC32();
      crc.update(image, 0, 60);
      ByteBuffer buffer = ByteBuffer.wrap(image);
      if (buffer.getInt() != 0x4449534B || (int) crc.getValue() != buffer.getInt(60)) return -1;
      int offset = image[8] & 0xFF;
      return offset > 64 ? -1 : image[offset] & 0xFF;
    }
  }
}
