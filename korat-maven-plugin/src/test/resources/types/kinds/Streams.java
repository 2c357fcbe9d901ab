package kinds;

import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;

/** Bytes and characters in memory. */
public class Streams {
  static class Right {
    //@ requires buffer.hasRemaining();
    //@ ensures 0 <= \result;
    static int next(Reader reader, ByteBuffer buffer) throws IOException {
      return reader.read() < 0 ? 0 : buffer.get() & 0xff;
    }
  }

  static class Wrong {
    //@ requires buffer.hasRemaining();
    //@ ensures 0 <= \result;
    static int next(Reader reader, ByteBuffer buffer) throws IOException {
      return reader.read() < 0 ? 0 : buffer.get();
    }
  }
}
