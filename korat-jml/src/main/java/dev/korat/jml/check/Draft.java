package dev.korat.jml.check;

import dev.korat.jml.scan.Token;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Java text in the making, which remembers the JML that each piece of it stands for. */
final class Draft {
  /** A piece of the text that stands for the tokens from first to last. */
  record Origin(int end, Token first, Token last) {}

  private final StringBuilder text = new StringBuilder();
  private final NavigableMap<Integer, Origin> origins = new TreeMap<>();
  private final NavigableMap<Integer, Integer> shifts = new TreeMap<>();

  Draft add(String generated) {
    text.append(generated);
    return this;
  }

  Draft add(String generated, Token origin) {
    return add(generated, origin, origin);
  }

  Draft add(String generated, Token first, Token last) {
    origins.put(text.length(), new Origin(text.length() + generated.length(), first, last));
    text.append(generated).append(' ');
    return this;
  }

  /** Copies a stretch of the Java file. */
  void copy(String source, int from, int to) {
    shifts.put(text.length(), from - text.length());
    text.append(source, from, to);
  }

  /** The offset in the Java file of a copied character. */
  int original(int offset) {
    Map.Entry<Integer, Integer> shift = shifts.floorEntry(offset);
    return shift == null ? -1 : offset + shift.getValue();
  }

  /** The origins of the pieces that overlap a stretch of the text. */
  List<Origin> origins(int start, int end) {
    Map.Entry<Integer, Origin> before = origins.floorEntry(start);
    int from = before != null && before.getValue().end() > start ? before.getKey() : start;
    return List.copyOf(origins.subMap(from, Math.max(from, end)).values());
  }

  int length() {
    return text.length();
  }

  String text() {
    return text.toString();
  }
}
