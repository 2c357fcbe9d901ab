package dev.korat.engine.concolic;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a solution smaller, by asking again with bounds. Editing the input could not: a checksum,
 * or {@code x} in {@code 2 * y + 1 == x}, has to change along with the rest.
 */
final class Reduction {
  private static final long SMALL = 8;
  private static final long MODERATE = 1L << 18;
  private static final long MOST_WORK_OF_ROUGH = 100_000;

  private final Problem problem;
  private final Function<String, @Nullable List<BigInteger>> solver;
  private final LongSupplier spent;
  private final long spentBefore;

  /** The bounds that hold from now on, by variable. */
  private final Map<Integer, Long> bounds = new TreeMap<>();

  private List<BigInteger> values;
  private long mostWork;

  /** The solver takes further assertions, and gives the values of a solution if it finds one. */
  Reduction(
      Problem problem,
      List<BigInteger> values,
      Function<String, @Nullable List<BigInteger>> solver,
      LongSupplier spent) {
    this.problem = problem;
    this.values = values;
    this.solver = solver;
    this.spent = spent;
    this.spentBefore = spent.getAsLong();
  }

  /** Enough for an input that is only run: nothing long, and no long loop if it can be helped. */
  List<BigInteger> roughly() {
    mostWork = MOST_WORK_OF_ROUGH;
    variables(true).forEach(this::lessen);
    bound(variables(false), SMALL);
    return values;
  }

  List<BigInteger> thoroughly(long work) {
    mostWork = work;
    variables(true).forEach(this::lessen);
    moderate(variables(false));
    clear(variables(false));
    variables(false).forEach(this::lessen);
    return values;
  }

  private List<Integer> variables(boolean lengths) {
    return IntStream.range(0, values.size())
        .filter(i -> !problem.isFixed(i))
        .filter(i -> (problem.variables().get(i).width() == Variables.BITS_OF_LENGTH) == lengths)
        .boxed()
        .toList();
  }

  /** Bounds them all at once, lest one become tiny by making another wrap around. */
  private void moderate(List<Integer> variables) {
    long bound = MODERATE;
    while (variables.size() > 1 && bound < 1L << 30 && !bound(variables, bound)) {
      bound <<= 3;
    }
  }

  /** Sets as many as it can to 0, in few steps if that is most. */
  private void clear(List<Integer> variables) {
    if (!bound(variables, 0) && variables.size() > 1) {
      clear(variables.subList(0, variables.size() / 2));
      clear(variables.subList(variables.size() / 2, variables.size()));
    }
  }

  /** Doubles a bound until it can be met, and then bisects. */
  private void lessen(int variable) {
    // Many values can be no smaller, which one question shows.
    long refused =
        magnitude(variable) == 0 || bound(List.of(variable), magnitude(variable) - 1)
            ? -1
            : magnitude(variable) - 1;
    while (magnitude(variable) - 1 > refused && hasWorkLeft()) {
      long middle = refused + (magnitude(variable) - 1 - refused + 1) / 2;
      long next =
          refused < Integer.MAX_VALUE
              ? Math.min(middle, Math.max(16 * refused, refused + 1))
              : middle;
      refused = bound(List.of(variable), next) ? refused : next;
    }
    if (magnitude(variable) < Long.MAX_VALUE) {
      bound(List.of(variable), magnitude(variable));
    }
  }

  private long magnitude(int variable) {
    long value = problem.valueOf(variable, values.get(variable));
    return value == Long.MIN_VALUE ? Long.MAX_VALUE : Math.abs(value);
  }

  /** Says whether there is a solution with the variables within the bound, and keeps it so. */
  private boolean bound(List<Integer> variables, long bound) {
    Map<Integer, Long> tighter = new TreeMap<>(bounds);
    variables.stream()
        .filter(
            variable -> bound == 0 || bound >> (problem.variables().get(variable).width() - 1) == 0)
        .forEach(variable -> tighter.merge(variable, bound, Math::min));
    if (variables.stream().anyMatch(variable -> magnitude(variable) > bound)) {
      StringBuilder assertions = new StringBuilder();
      tighter.forEach((variable, most) -> assertions.append(problem.within(variable, most)));
      List<BigInteger> smaller = hasWorkLeft() ? solver.apply(assertions.toString()) : null;
      if (smaller == null) {
        return false;
      }
      values = smaller;
    }
    bounds.putAll(tighter);
    return variables.stream().allMatch(variable -> magnitude(variable) <= bound);
  }

  private boolean hasWorkLeft() {
    return spent.getAsLong() - spentBefore < mostWork;
  }
}
