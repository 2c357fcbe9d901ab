package solved;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The length is unknown too, and the fields are read through a buffer. */
public class Packet {
  public static class Right {
    //@ ensures \result.length <= bytes.length;
    static byte[] payload(byte[] bytes) {
      if (bytes.length < 12) return new byte[0];
      ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
      if (in.getInt() != 0x4B524154) return new byte[0];
      int length = in.getShort();
      if ((length ^ 0x5A5A) != in.getInt(8) || bytes.length < 12 || length < 0 || length > bytes.length - 12) return new byte[0];
      byte[] payload = new byte[length];
      System.arraycopy(bytes, 12, payload, 0, length);
      return payload;
    }
  }

  public static class Wrong {
    //@ ensures \result.length <= bytes.length;
    static byte[] payload(byte[] bytes) {
      if (bytes.length < 12) return new byte[0];
      ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
      if (in.getInt() != 0x4B524154) return new byte[0];
      int length = in.getShort();
      if ((length ^ 0x5A5A) != in.getInt(8) || length < 0) return new byte[0];
      byte[] payload = new byte[length];
      System.arraycopy(bytes, 12, payload, 0, length);
      return payload;
    }
  }
}
