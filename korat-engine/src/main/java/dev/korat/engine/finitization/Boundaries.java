package dev.korat.engine.finitization;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The values beyond every scope that are worth trying: around the code's constants, and extremes.
 */
final class Boundaries {
  private static final int MAX_CONSTANTS = 24;
  private static final int MAX_LENGTH = 1_025;
  private static final int MAX_PATTERNS = 4;
  private static final int MAX_NUMERALS = 4;
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  /** Just past the usual first capacities of growing arrays. */
  private static final List<Integer> LENGTHS = List.of(9, 17);

  private static final List<Long> ROUND_NUMBERS = List.of(7L, 10L, 100L, -10L, -100L);
  private static final String CHARACTERS = "zZ09 \n\0\u00e9\uffff";
  private static final List<String> STRINGS =
      List.of(" ", "A", "0", "-1", "a b", "Ab1", "\n", "\u00e9", "\ud83d\ude00");

  private Boundaries() {}

  static List<Constant> of(Scalar scalar, List<Object> constants) {
    if (scalar == Scalar.BOOLEAN) {
      return List.of();
    }
    if (scalar.isFloating()) {
      return floating(scalar, constants);
    }
    LongStream near =
        numbers(constants).mapToLong(Number::longValue).flatMap(c -> neighbours(scalar, c));
    return LongStream.concat(near, general(scalar))
        .filter(scalar::holds)
        .mapToObj(value -> scalar.constant(value, Constant.BEYOND))
        .toList();
  }

  private static LongStream neighbours(Scalar scalar, long constant) {
    return scalar == Scalar.CHAR
        ? LongStream.of(constant, constant - 1, constant + 1)
        : LongStream.of(constant, constant - 1, constant + 1, constant / 2, 2 * constant);
  }

  private static LongStream general(Scalar scalar) {
    if (scalar == Scalar.CHAR) {
      return CHARACTERS.chars().asLongStream();
    }
    long max = scalar.max();
    return LongStream.concat(
        LongStream.of(
            max, -max - 1, max - 1, -max, max / 2 + 1, Integer.MAX_VALUE, Integer.MAX_VALUE + 1L),
        ROUND_NUMBERS.stream().mapToLong(number -> number));
  }

  private static List<Constant> floating(Scalar scalar, List<Object> constants) {
    boolean single = scalar == Scalar.FLOAT;
    DoubleStream near =
        numbers(constants)
            .mapToDouble(Number::doubleValue)
            .flatMap(c -> {
              double ulp = single ? Math.ulp((float) c) : Math.ulp(c);
              return DoubleStream.of(c, c - ulp, c + ulp, c / 2, 2 * c);
            });
    double max = single ? Float.MAX_VALUE : Double.MAX_VALUE;
    double tiny = single ? Float.MIN_VALUE : Double.MIN_VALUE;
    double infinity = Double.POSITIVE_INFINITY;
    return DoubleStream.concat(
            near,
            DoubleStream.of(Double.NaN, infinity, -infinity, -0.0, max, -max, tiny, 0.1, -1.5, 100))
        .mapToObj(value -> scalar.floating(value, Constant.BEYOND))
        .toList();
  }

  static List<Integer> lengths(List<Object> constants) {
    Stream<Integer> near =
        numbers(constants)
            .map(Number::longValue)
            .filter(c -> c > 0 && c < MAX_LENGTH)
            .map(Long::intValue)
            .flatMap(c -> Stream.of(c, c - 1, c + 1));
    return Stream.concat(near, LENGTHS.stream()).distinct().toList();
  }

  /** The strings in the code, and strings with the characters and lengths that it looks for. */
  static List<Constant> strings(List<Object> constants, List<Object> lengths) {
    Stream<String> characters =
        numbers(constants)
            .mapToLong(Number::longValue)
            .filter(c -> c >= '\t' && c <= Character.MAX_VALUE)
            .mapToObj(c -> String.valueOf((char) c));
    Stream<String> texts =
        constants.stream()
            .filter(String.class::isInstance)
            .map(String.class::cast)
            .limit(MAX_CONSTANTS);
    Stream<String> near =
        Stream.concat(texts, characters)
            .filter(text -> !text.isEmpty() && text.length() < MAX_LENGTH)
            .flatMap(c ->
                Stream.of(
                    c,
                    c + "a",
                    "a" + c,
                    "a" + c + "b",
                    c + c,
                    c.toUpperCase(Locale.ROOT),
                    c.substring(1)));
    return Stream.of(
            matches(constants), near, lengths(lengths).stream().map("a"::repeat), STRINGS.stream())
        .flatMap(stream -> stream)
        .map(text -> Constant.of(text, Constant.BEYOND))
        .toList();
  }

  /** Matches of the regular expressions, also with the code's numbers in place of their digits. */
  private static Stream<String> matches(List<Object> constants) {
    List<String> numerals =
        numbers(constants)
            .map(Number::longValue)
            .filter(c -> c > 1)
            .limit(MAX_NUMERALS)
            .flatMap(c -> Stream.of(c, c - 1, c + 1))
            .map(Object::toString)
            .toList();
    return constants.stream()
        .filter(String.class::isInstance)
        .map(text -> Matches.of((String) text))
        .filter(matches -> !matches.isEmpty())
        .limit(MAX_PATTERNS)
        .flatMap(matches ->
            Stream.concat(
                matches.stream(),
                numerals.stream().flatMap(numeral -> withDigits(matches.get(0), numeral))));
  }

  private static Stream<String> withDigits(String text, String digits) {
    return DIGITS
        .matcher(text)
        .results()
        .limit(MAX_NUMERALS)
        .map(run -> text.substring(0, run.start()) + digits + text.substring(run.end()));
  }

  /** A duration stands for its milliseconds and its seconds. */
  static Stream<Number> numbers(List<Object> constants) {
    return constants.stream()
        .flatMap(constant ->
            constant instanceof Duration time
                ? Stream.of(TimeUnit.MILLISECONDS.convert(time), time.toSeconds())
                : Stream.of(constant))
        .filter(Number.class::isInstance)
        .map(Number.class::cast)
        .distinct()
        .limit(MAX_CONSTANTS);
  }
}
