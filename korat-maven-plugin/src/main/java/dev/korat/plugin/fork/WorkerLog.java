package dev.korat.plugin.fork;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file to which a worker's standard streams are appended. */
record WorkerLog(Path file) {
  private static final int TAIL_BYTES = 2000;
  private static final long MOST_BYTES = 8 << 20;

  /** The worker caps {@code System.out}, but code can write past it. Then the end is kept. */
  void trim() throws IOException {
    if (Files.size(file) > MOST_BYTES) {
      byte[] end = end();
      try (var log = new RandomAccessFile(file.toFile(), "rw")) {
        log.setLength(0);
        log.write(end);
      }
    }
  }

  /** Goes on with a sentence about the worker. */
  String tail() throws IOException {
    String text = new String(end(), Charset.defaultCharset()).strip();
    return text.isEmpty()
        ? " and logged nothing."
        : ". The end of " + file + ":\n" + text.indent(2).stripTrailing();
  }

  private byte[] end() throws IOException {
    try (var log = new RandomAccessFile(file.toFile(), "r")) {
      long length = log.length();
      byte[] end = new byte[(int) Math.min(length, TAIL_BYTES)];
      log.seek(length - end.length);
      log.readFully(end);
      return end;
    }
  }
}
