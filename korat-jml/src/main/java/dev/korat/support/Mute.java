package dev.korat.support;

import java.io.OutputStream;
import java.io.PrintStream;

/**
 * A standard stream that drops what one call prints. A logger that keeps it is heard afterwards.
 */
final class Mute extends OutputStream {
  private final PrintStream original;
  private volatile boolean over;

  private Mute(PrintStream original) {
    this.original = original;
  }

  static void during(Build.Call call) throws Throwable {
    Mute out = new Mute(System.out);
    Mute err = new Mute(System.err);
    System.setOut(new PrintStream(out, true));
    System.setErr(new PrintStream(err, true));
    try {
      call.run();
    } finally {
      out.over = true;
      err.over = true;
      System.setOut(out.original);
      System.setErr(err.original);
    }
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    if (over) {
      original.write(bytes, offset, length);
    }
  }
}
