package dev.korat.jml.scan;

import dev.korat.jml.api.Position;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The text of a file, with the means to turn an offset into a line and a column. */
public final class SourceFile {
  private final Path path;
  private final String text;
  private final int[] lineStarts;

  public SourceFile(Path path, String text) {
    this.path = path;
    this.text = text.startsWith("\uFEFF") ? text.substring(1) : text;
    this.lineStarts =
        IntStream.rangeClosed(0, this.text.length()).filter(this::startsLine).toArray();
  }

  private boolean startsLine(int offset) {
    if (offset == 0) {
      return true;
    }
    char before = text.charAt(offset - 1);
    return before == '\n' || (before == '\r' && !text.startsWith("\n", offset));
  }

  public Path path() {
    return path;
  }

  public String text() {
    return text;
  }

  public Position position(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    int line = found >= 0 ? found : -found - 2;
    return new Position(path, line + 1, offset - lineStarts[line] + 1);
  }
}
