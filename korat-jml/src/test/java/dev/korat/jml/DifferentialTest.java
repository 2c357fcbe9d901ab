package dev.korat.jml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.jml.api.Contracts;
import java.lang.reflect.InvocationTargetException;
import java.math.BigInteger;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds translated arithmetic and quantifiers to a direct evaluation, on seeded random clauses. */
class DifferentialTest {
  private static final long[] EDGES = {
    0, 1, -1, 2, -3, 46341, Integer.MAX_VALUE, Integer.MIN_VALUE, Long.MAX_VALUE, Long.MIN_VALUE
  };
  private static final int BOX = 5;

  /** A piece of JML, and its value for the values of the variables. */
  private record Term<T>(String text, Function<long[], T> value) {}

  private final Random random = new Random(20270102);
  @TempDir Path folder;

  @Test
  void arithmeticIsThatOfTheIntegers() throws Exception {
    List<Term<BigInteger>> terms = Stream.generate(() -> arithmetic(4)).limit(150).toList();
    try (URLClassLoader loader = load(terms)) {
      for (int t = 0; t < terms.size(); t++) {
        for (int run = 0; run < 40; run++) {
          long[] values = {(int) edge(), (int) edge(), edge(), (byte) edge()};
          assertThat(accepts(loader, t, values, expected(terms.get(t), values)))
              .as("%s at %s", terms.get(t).text(), Arrays.toString(values))
              .isTrue();
        }
      }
    }
  }

  @Test
  void quantifiersMissNoValueAndInventNone() throws Exception {
    List<Term<Long>> terms = Stream.generate(this::count).limit(150).toList();
    int nonEmpty = 0;
    try (URLClassLoader loader = load(terms)) {
      for (int t = 0; t < terms.size(); t++) {
        for (int run = 0; run < 20; run++) {
          long[] values = random.longs(4, -4, 5).toArray();
          String expected = expected(terms.get(t), values);
          nonEmpty += expected.equals("0") ? 0 : 1;
          assertThat(accepts(loader, t, values, expected))
              .as("%s at %s", terms.get(t).text(), Arrays.toString(values))
              .isTrue();
        }
      }
    }
    assertThat(nonEmpty).isGreaterThan(1000);
  }

  private long edge() {
    return EDGES[random.nextInt(EDGES.length)];
  }

  private Term<BigInteger> arithmetic(int depth) {
    if (depth == 0 || random.nextInt(6) == 0) {
      int variable = random.nextInt(6);
      long constant = edge();
      return variable < 4
          ? new Term<>(
              "abcd".substring(variable, variable + 1), v -> BigInteger.valueOf(v[variable]))
          : new Term<>(
              "(" + constant + ((int) constant == constant ? ")" : "L)"),
              v -> BigInteger.valueOf(constant));
    }
    Term<BigInteger> x = arithmetic(depth - 1);
    Term<BigInteger> y = arithmetic(depth - 1);
    return switch (random.nextInt(11)) {
      case 0 -> binary(x, "+", y, BigInteger::add);
      case 1 -> binary(x, "-", y, BigInteger::subtract);
      case 2 -> binary(x, "*", y, BigInteger::multiply);
      case 3 -> binary(x, "/", y, BigInteger::divide);
      case 4 -> binary(x, "%", y, BigInteger::remainder);
      case 5 -> binary(x, "^", y, BigInteger::xor);
      case 6 -> new Term<>("(-" + x.text() + ")", x.value().andThen(BigInteger::negate));
      case 7 -> new Term<>("(~" + x.text() + ")", x.value().andThen(BigInteger::not));
      case 8 -> new Term<>("(" + x.text() + " >> 3)", x.value().andThen(n -> n.shiftRight(3)));
      case 9 ->
          new Term<>(
              "((int) " + x.text() + ")", x.value().andThen(n -> BigInteger.valueOf(n.intValue())));
      default ->
          new Term<>(
              "(%1$s < %2$s ? %1$s : %2$s)".formatted(x.text(), y.text()),
              v -> x.value().apply(v).min(y.value().apply(v)));
    };
  }

  private static Term<BigInteger> binary(
      Term<BigInteger> x,
      String operator,
      Term<BigInteger> y,
      BiFunction<BigInteger, BigInteger, BigInteger> apply) {
    return new Term<>(
        "(" + x.text() + " " + operator + " " + y.text() + ")",
        v -> apply.apply(x.value().apply(v), y.value().apply(v)));
  }

  /**
   * Counts the pairs in a box that satisfy some comparisons, with all conjuncts in random order.
   */
  private Term<Long> count() {
    List<Term<Boolean>> conjuncts = new ArrayList<>();
    for (String box : List.of("-%d <= i", "i <= %d", "j >= -%d", "!(j > %d)")) {
      conjuncts.add(new Term<>(box.formatted(BOX), v -> true));
    }
    Stream.generate(this::comparison).limit(1 + random.nextInt(3)).forEach(conjuncts::add);
    Collections.shuffle(conjuncts, random);
    String text =
        conjuncts.stream()
            .map(Term::text)
            .collect(Collectors.joining(" && ", "(\\num_of int i, j; ", "; true)"));
    int side = 2 * BOX + 1;
    return new Term<>(
        text,
        v ->
            IntStream.range(0, side * side)
                .mapToObj(n -> new long[] {v[0], v[1], v[2], v[3], n / side - BOX, n % side - BOX})
                .filter(all -> conjuncts.stream().allMatch(c -> c.value().apply(all)))
                .count());
  }

  private Term<Boolean> comparison() {
    Term<Double> x = side();
    Term<Double> y = side();
    String operator = List.of("<", "<=", ">", ">=", "==").get(random.nextInt(5));
    return new Term<>(
        x.text() + " " + operator + " " + y.text(),
        v -> {
          double difference = x.value().apply(v) - y.value().apply(v);
          return operator.contains(difference < 0 ? "<" : difference > 0 ? ">" : "=");
        });
  }

  private Term<Double> side() {
    List<Term<Double>> forms =
        List.of(
            new Term<>("i", v -> 1.0 * v[4]),
            new Term<>("j", v -> 1.0 * v[5]),
            new Term<>("a", v -> 1.0 * v[0]),
            new Term<>("c - j", v -> 1.0 * v[2] - v[5]),
            new Term<>("2 * i + 1", v -> 2.0 * v[4] + 1),
            new Term<>("b - 3 * j + i", v -> v[1] - 3.0 * v[5] + v[4]),
            new Term<>("i * i", v -> 1.0 * v[4] * v[4]),
            new Term<>("-i", v -> 0.0 - v[4]),
            new Term<>("d / 2.0", v -> v[3] / 2.0),
            new Term<>("j + a / 4.0", v -> v[5] + v[0] / 4.0));
    return forms.get(random.nextInt(forms.size()));
  }

  private static String expected(Term<?> term, long[] values) {
    try {
      return term.value().apply(values).toString();
    } catch (ArithmeticException e) {
      return "undefined";
    }
  }

  private URLClassLoader load(List<? extends Term<?>> terms) throws Exception {
    String methods =
        IntStream.range(0, terms.size())
            .mapToObj(t ->
                "//@ requires expected.equals(\"\" + %s);\nstatic void m%d(int a, int b, long c, byte d, String expected) {}\n"
                    .formatted(terms.get(t).text(), t))
            .collect(Collectors.joining());
    Workspace workspace =
        new Workspace(folder).write("Terms.java", "class Terms {\n" + methods + "}").compile();
    Contracts contracts = workspace.translate();
    assertThat(contracts.unchecked()).isEmpty();
    return workspace.load(contracts, Map.of(), "8");
  }

  private static boolean accepts(ClassLoader loader, int term, long[] v, String expected)
      throws ReflectiveOperationException {
    try {
      loader
          .loadClass("TermsContract")
          .getMethod("m" + term, int.class, int.class, long.class, byte.class, String.class)
          .invoke(null, (int) v[0], (int) v[1], v[2], (byte) v[3], expected);
      return true;
    } catch (InvocationTargetException e) {
      return expected.equals("undefined") && e.getCause().getCause() instanceof ArithmeticException;
    }
  }
}
