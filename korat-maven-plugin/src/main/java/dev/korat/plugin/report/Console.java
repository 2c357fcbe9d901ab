package dev.korat.plugin.report;

import java.util.stream.Collectors;

/** Where messages for the user go, a line at a time. */
public interface Console {
  void info(String line);

  void warn(String line);

  /**
   * Shows a line in place of the last such line, if someone is watching. An empty one clears it.
   */
  default void status(String line) {}

  /** Text from the user's code, with whatever a terminal would act on spelled out instead. */
  static String printable(String text) {
    return text.codePoints()
        .mapToObj(c ->
            (Character.isISOControl(c) && c != '\n' && c != '\t')
                    || Character.getType(c) == Character.SURROGATE
                    // Line separators, and the marks that reorder the text around them.
                    || (c >= 0x2028 && c <= 0x202e)
                    || (c >= 0x2066 && c <= 0x2069)
                ? "\\u%04x".formatted(c)
                : Character.toString(c))
        .collect(Collectors.joining());
  }
}
