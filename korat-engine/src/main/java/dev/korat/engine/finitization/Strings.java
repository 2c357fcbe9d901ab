package dev.korat.engine.finitization;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The small strings. */
final class Strings {
  private static final int MAX_ARGUMENT_LENGTH = 8;

  private Strings() {}

  /** Every string of a and b, up to a length of the scope. */
  static List<Constant> all(int scope) {
    List<Constant> strings = new ArrayList<>();
    for (int length = 0; length <= Math.min(scope, MAX_ARGUMENT_LENGTH); length++) {
      for (int bits = 0; bits < 1 << length; bits++) {
        strings.add(Constant.of(spell(bits | 1 << length), length));
      }
    }
    return strings;
  }

  /** One more string for each scope: enough for distinct keys, where there are many slots. */
  static List<Constant> few(int scope) {
    return IntStream.rangeClosed(0, scope).mapToObj(n -> Constant.of(spell(n + 1), n)).toList();
  }

  private static String spell(int number) {
    return Integer.toBinaryString(number).substring(1).replace('0', 'a').replace('1', 'b');
  }
}
