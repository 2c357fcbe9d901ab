package dev.korat.engine.finitization;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Currency;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How the JDK's value classes are made. They are listed one by one because many constructors in the
 * JDK open files, or read the clock.
 */
final class JdkTypes {
  /** A class whose values are read from text: the simplest first, then the awkward ones. */
  private record Parsed(Executable parser, String small, String boundaries) {}

  private static final String DAYS = "2000-01-01 2000-01-02 1999-12-31 2000-02-29 2001-03-01";
  private static final String ODD_DAYS =
      "1900-02-28 1970-01-01 1969-12-31 2024-12-31 2100-03-01 2000-01-31 2021-01-03 2021-04-30 2021-06-15 2021-09-01";
  private static final String TIMES = "00:00 12:00 23:59:59 00:00:01 06:30";

  private static final List<Parsed> PARSED =
      List.of(
          new Parsed(
              constructor(BigInteger.class, String.class),
              "0 1 -1 2 3 -2 4 5",
              "10 2147483648 9223372036854775808 -9223372036854775809"),
          new Parsed(
              constructor(BigDecimal.class, String.class),
              "0 1 -1 0.5 2 1.0 3 0.01",
              "0.00 0.005 -0.5 2.5 10 99.99 1E+3 9223372036854775808"),
          parsed(LocalDate.class, DAYS, ODD_DAYS),
          parsed(LocalTime.class, TIMES, "23:59:59.999999999 11:59:59"),
          parsed(LocalDateTime.class, each(DAYS, "T00:00"), each(ODD_DAYS, "T23:59:59")),
          parsed(Instant.class, each(DAYS, "T00:00:00Z"), each(ODD_DAYS, "T23:59:59.999Z")),
          parsed(OffsetDateTime.class, each(DAYS, "T00:00Z"), each(ODD_DAYS, "T23:30-05:00")),
          parsed(
              ZonedDateTime.class,
              each(DAYS, "T00:00Z"),
              each(ODD_DAYS + " 2021-03-27", "T12:00+01:00[Europe/Paris]")),
          parsed(OffsetTime.class, each(TIMES, "Z"), each(TIMES, "+05:30")),
          parsed(
              Duration.class,
              "PT0S PT1S PT-1S PT1M PT1H PT24H",
              "PT0.001S PT0.000000001S PT59S PT61M PT25H P366D"),
          parsed(Period.class, "P0D P1D P-1D P1M P1Y", "P31D P13M P1Y1M1D"),
          parsed(Year.class, "2000 2001 1999 2004", "1900 2100 1970"),
          parsed(YearMonth.class, "2000-01 2000-02 1999-12 2001-02", "1900-02 2000-04"),
          parsed(MonthDay.class, "--01-01 --02-29 --12-31", "--02-28"),
          new Parsed(
              method(ZoneId.class, "of", String.class),
              "Z +01:00 Europe/Paris -05:00",
              "America/New_York Asia/Kolkata +18:00"),
          new Parsed(
              method(ZoneOffset.class, "of", String.class), "Z +01:00 -05:00", "+05:30 +18:00"),
          new Parsed(method(Currency.class, "getInstance", String.class), "USD EUR JPY", "KWD XXX"),
          new Parsed(
              method(DateTimeFormatter.class, "ofPattern", String.class), "uuuu-MM-dd", "d/M/uuuu"),
          new Parsed(
              method(UUID.class, "fromString", String.class),
              "0-0-0-0-0 0-0-0-0-1 0-0-0-0-2 0-0-0-0-3 0-0-0-0-4",
              "ffffffff-ffff-ffff-ffff-ffffffffffff"),
          new Parsed(method(Pattern.class, "compile", String.class), "a b a* .", "^$"),
          new Parsed(method(Logger.class, "getLogger", String.class), "test", "test"));

  /** Calls whose operands get the domains of their types. */
  private static final List<Executable> MAKERS =
      List.of(
          method(Optional.class, "empty"),
          method(Optional.class, "of", Object.class),
          method(OptionalInt.class, "empty"),
          method(OptionalInt.class, "of", int.class),
          method(OptionalLong.class, "empty"),
          method(OptionalLong.class, "of", long.class),
          method(OptionalDouble.class, "empty"),
          method(OptionalDouble.class, "of", double.class),
          method(Clock.class, "fixed", Instant.class, ZoneId.class),
          method(BitSet.class, "valueOf", byte[].class),
          method(Collection.class, "iterator"),
          method(Collection.class, "stream"),
          method(Arrays.class, "stream", int[].class),
          constructor(AbstractMap.SimpleEntry.class, Object.class, Object.class),
          constructor(StringBuilder.class, String.class),
          constructor(StringBuffer.class, String.class),
          constructor(StringReader.class, String.class),
          constructor(StringWriter.class),
          constructor(ByteArrayInputStream.class, byte[].class),
          constructor(ByteArrayOutputStream.class),
          method(ByteBuffer.class, "wrap", byte[].class),
          constructor(AtomicBoolean.class, boolean.class),
          constructor(AtomicInteger.class, int.class),
          constructor(AtomicLong.class, long.class),
          constructor(AtomicReference.class, Object.class),
          constructor(Date.class, long.class),
          constructor(Random.class, long.class),
          constructor(ReentrantLock.class),
          constructor(ReentrantReadWriteLock.class),
          constructor(IllegalStateException.class, String.class));

  private static final Map<Class<?>, List<Field>> CONSTANTS =
      Map.of(
          Locale.class, fields(Locale.class, "ROOT", "US", "GERMANY"),
          Charset.class, fields(StandardCharsets.class, "UTF_8", "ISO_8859_1", "UTF_16"),
          MathContext.class, fields(MathContext.class, "DECIMAL64", "DECIMAL32"));

  private JdkTypes() {}

  /** Fills the domain if the type is listed here, or is a supertype of one that is. */
  static boolean fill(Domain domain, Site site, Domains domains) {
    List<Field> constants = CONSTANTS.get(site.raw());
    if (constants != null) {
      domain.add(Constant.ofFields(constants));
      return true;
    }
    Optional<Parsed> parsed =
        PARSED.stream()
            .filter(row -> site.raw().isAssignableFrom(Makers.resultOf(row.parser())))
            .findFirst();
    if (parsed.isPresent()) {
      domain.add(Recipe.calling(parsed.get().parser()).with(texts(parsed.get(), site, domains)));
      return true;
    }
    List<Executable> makers =
        MAKERS.stream()
            .filter(maker -> site.raw().isAssignableFrom(Makers.resultOf(maker)))
            .toList();
    makers.forEach(maker -> Makers.add(domain, site, maker, domains));
    if (!makers.isEmpty() && AutoCloseable.class.isAssignableFrom(site.raw())) {
      domains.implementations(site).forEach(type -> domains.addExactly(domain, site.as(type)));
    }
    return !makers.isEmpty();
  }

  private static Domain texts(Parsed parsed, Site site, Domains domains) {
    List<String> small = List.of(parsed.small().split(" "));
    List<String> boundaries = new ArrayList<>();
    List<Object> constants = domains.usage().constants(site.place());
    if (site.raw().getPackageName().startsWith("java.time")) {
      Object simplest = Recipe.calling(parsed.parser()).build(new Object[] {small.get(0)});
      Times.near(Objects.requireNonNull(simplest), constants)
          .forEach(time -> boundaries.add(time.toString()));
    } else if (!Number.class.isAssignableFrom(site.raw())) {
      // Those that the parser refuses are no input.
      constants.stream().filter(String.class::isInstance).forEach(c -> boundaries.add((String) c));
    } else {
      constants.stream()
          .map(Object::toString)
          .filter(text -> text.matches("-?\\d{1,40}(\\.\\d{1,40})?"))
          .map(BigDecimal::new)
          .flatMap(c -> Stream.of(c, c.subtract(BigDecimal.ONE), c.add(BigDecimal.ONE)))
          .forEach(number -> boundaries.add(number.toString()));
    }
    boundaries.addAll(small);
    boundaries.addAll(List.of(parsed.boundaries().split(" ")));
    return new Domain(site.name())
        .add(
            IntStream.range(0, small.size())
                .mapToObj(i -> Constant.of(small.get(i), Math.max(i - 1, Math.min(i, 1))))
                .toList())
        .addBoundaries(
            () -> boundaries.stream().map(text -> Constant.of(text, Constant.BEYOND)).toList())
        .keepIntact();
  }

  private static Parsed parsed(Class<?> type, String small, String boundaries) {
    return new Parsed(method(type, "parse", CharSequence.class), small, boundaries);
  }

  private static String each(String words, String suffix) {
    return words.replace(" ", suffix + " ") + suffix;
  }

  static Method method(Class<?> owner, String name, Class<?>... parameters) {
    try {
      return owner.getMethod(name, parameters);
    } catch (NoSuchMethodException e) {
      throw new LinkageError(name, e);
    }
  }

  static Constructor<?> constructor(Class<?> owner, Class<?>... parameters) {
    try {
      return owner.getConstructor(parameters);
    } catch (NoSuchMethodException e) {
      throw new LinkageError(owner.getName(), e);
    }
  }

  private static List<Field> fields(Class<?> owner, String... names) {
    return Stream.of(names)
        .flatMap(name -> Stream.of(owner.getFields()).filter(f -> f.getName().equals(name)))
        .toList();
  }
}
