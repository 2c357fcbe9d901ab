package dev.korat.engine.finitization;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes strings that a regular expression matches. Lookarounds and back references are ignored, so
 * a string may fail to match; it is then just one more input.
 */
final class Matches {
  private static final int RANDOM_MATCHES = 8;
  private static final int MAX_LENGTH = 300;

  /** How many repetitions beyond the least an unbounded quantifier gets. */
  private static final int MORE = 3;

  private static final Pattern SIGNS = Pattern.compile("\\\\[dwsp.]|\\[.+]|.[*+?|]|\\{\\d");
  private static final Pattern GROUP = Pattern.compile("\\((\\?(<?[=!]|<\\w+>|>|[a-zA-Z-]*:?))?");
  private static final Pattern CHARACTER =
      Pattern.compile(
          "\\[\\^?]?(?:\\\\.|\\[[^\\]]*]|[^\\]])*+]|\\\\[pP]\\{\\w+}|\\\\u\\w{4}|\\\\x\\w\\w|\\\\.|.",
          Pattern.DOTALL);
  private static final Pattern QUANTIFIER =
      Pattern.compile("(?:([*+?])|\\{(\\d{1,4})(,(\\d{1,4})?)?})[?+]?");

  /** A piece of an expression. It is given what picks one of so many alternatives. */
  private interface Piece {
    void write(StringBuilder out, IntUnaryOperator pick);
  }

  private final String regex;
  private int at;

  private Matches(String regex) {
    this.regex = regex;
  }

  /** A shortest match, a longest and some between; none if the text is no regular expression. */
  static List<String> of(String text) {
    if (!SIGNS.matcher(text).find() || !compiles(text)) {
      return List.of();
    }
    Piece whole = new Matches(text).alternatives();
    SplittableRandom random = new SplittableRandom(1);
    return Stream.concat(
            Stream.<IntUnaryOperator>of(count -> 0, count -> count - 1),
            Stream.<IntUnaryOperator>generate(() -> random::nextInt).limit(RANDOM_MATCHES))
        .map(pick -> {
          StringBuilder out = new StringBuilder();
          whole.write(out, pick);
          return out.toString();
        })
        .distinct()
        .toList();
  }

  private static boolean compiles(String regex) {
    try {
      return Pattern.compile(regex).pattern().equals(regex);
    } catch (PatternSyntaxException e) {
      return false;
    }
  }

  private Piece alternatives() {
    List<Piece> choices = new ArrayList<>(List.of(sequence()));
    while (regex.startsWith("|", at)) {
      at++;
      choices.add(sequence());
    }
    return (out, pick) -> choices.get(pick.applyAsInt(choices.size())).write(out, pick);
  }

  private Piece sequence() {
    List<Piece> pieces = new ArrayList<>();
    while (at < regex.length() && "|)".indexOf(regex.charAt(at)) < 0) {
      pieces.add(repeated(atom()));
    }
    return (out, pick) -> pieces.forEach(piece -> piece.write(out, pick));
  }

  private Piece atom() {
    Matcher group = next(GROUP);
    if (take(group)) {
      Piece inner = alternatives();
      at = Math.min(at + 1, regex.length());
      return group.group().matches(".*[=!]") ? (out, pick) -> {} : inner;
    }
    Matcher character = next(CHARACTER);
    String choices = take(character) ? charactersOf(character.group()) : "";
    return (out, pick) -> {
      if (!choices.isEmpty()) {
        out.append(choices.charAt(pick.applyAsInt(choices.length())));
      }
    };
  }

  /** Nothing for an anchor. */
  private static String charactersOf(String atom) {
    if (atom.codePointAt(0) > '~') {
      return atom.substring(0, 1);
    }
    if (!compiles(atom)) {
      return "";
    }
    Pattern pattern = Pattern.compile(atom);
    return IntStream.concat(IntStream.rangeClosed(' ', '~'), "\t\r\n\u00e9".chars())
        .mapToObj(Character::toString)
        .filter(pattern.asMatchPredicate())
        .reduce("", String::concat);
  }

  private Piece repeated(Piece piece) {
    Matcher quantifier = next(QUANTIFIER);
    if (!take(quantifier)) {
      return piece;
    }
    String sign = quantifier.group(1);
    int least = sign == null ? Integer.parseInt(quantifier.group(2)) : sign.equals("+") ? 1 : 0;
    int most;
    if (quantifier.group(4) != null) {
      most = Math.max(least, Integer.parseInt(quantifier.group(4)));
    } else if (sign == null && quantifier.group(3) == null) {
      most = least;
    } else {
      most = "?".equals(sign) ? 1 : least + MORE;
    }
    return (out, pick) -> {
      int times = least + pick.applyAsInt(most - least + 1);
      for (int i = 0; i < Math.min(times, MAX_LENGTH) && out.length() < MAX_LENGTH; i++) {
        piece.write(out, pick);
      }
    };
  }

  private Matcher next(Pattern token) {
    return token.matcher(regex).region(at, regex.length());
  }

  private boolean take(Matcher token) {
    boolean found = token.lookingAt();
    at = found ? token.end() : at;
    return found;
  }
}
