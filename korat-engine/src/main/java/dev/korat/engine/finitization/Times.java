package dev.korat.engine.finitization;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Period;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The dates, times and durations that lie at the constants in the code, and next to them. */
final class Times {
  private static final int MAX_NUMBERS = 6;

  /** Further than this, a number was not meant in that unit. */
  private static final Duration FURTHEST = ChronoUnit.YEARS.getDuration().multipliedBy(200);

  private static final List<ChronoUnit> UNITS =
      List.of(
          ChronoUnit.MILLIS,
          ChronoUnit.SECONDS,
          ChronoUnit.MINUTES,
          ChronoUnit.HOURS,
          ChronoUnit.DAYS,
          ChronoUnit.MONTHS,
          ChronoUnit.YEARS);

  private Times() {}

  /** Values of the class of the simplest one, from which numbers and amounts count. */
  static List<Object> near(Object simplest, List<Object> constants) {
    Stream<Object> named = constants.stream().flatMap(constant -> at(simplest, constant));
    Stream<Object> counted =
        Boundaries.numbers(constants)
            .map(Number::longValue)
            .filter(number -> number > 1)
            .limit(MAX_NUMBERS)
            .flatMap(number -> after(simplest, number));
    return Stream.concat(named, counted).flatMap(Times::withNeighbours).distinct().toList();
  }

  private static Stream<Object> at(Object simplest, Object constant) {
    if (simplest.getClass().isInstance(constant)) {
      return Stream.of(constant);
    }
    if (simplest instanceof Temporal start && constant instanceof TemporalAmount amount) {
      return ifValid(() -> start.plus(amount));
    }
    return simplest instanceof Temporal start && constant instanceof TemporalAdjuster part
        ? ifValid(() -> start.with(part))
        : Stream.empty();
  }

  /** The code does not say what a number counts, so each unit is tried. */
  private static Stream<Object> after(Object simplest, long number) {
    Stream<Object> year =
        simplest instanceof Temporal start && number >= 1_000 && number <= 9_999
            ? ifValid(() -> start.with(ChronoField.YEAR, number))
            : Stream.empty();
    return Stream.concat(
        year,
        UNITS.stream()
            .filter(unit -> number <= FURTHEST.dividedBy(unit.getDuration()))
            .flatMap(unit -> plus(simplest, number, unit)));
  }

  private static Stream<Object> withNeighbours(Object value) {
    Stream<Object> neighbours =
        Stream.of(-1, 1)
            .flatMap(step -> UNITS.stream().flatMap(unit -> plus(value, step, unit)).limit(1));
    return Stream.concat(Stream.of(value), neighbours);
  }

  private static Stream<Object> plus(Object value, long amount, ChronoUnit unit) {
    if (value instanceof Duration duration) {
      return ifValid(() -> duration.plus(amount, unit));
    }
    if (value instanceof Period period) {
      return switch (unit) {
        case DAYS -> ifValid(() -> period.plusDays(amount));
        case MONTHS -> ifValid(() -> period.plusMonths(amount));
        case YEARS -> ifValid(() -> period.plusYears(amount));
        default -> Stream.empty();
      };
    }
    return value instanceof Temporal time ? ifValid(() -> time.plus(amount, unit)) : Stream.empty();
  }

  private static Stream<Object> ifValid(Supplier<Object> value) {
    try {
      return Stream.of(value.get());
    } catch (DateTimeException | ArithmeticException noSuchValue) {
      return Stream.empty();
    }
  }
}
