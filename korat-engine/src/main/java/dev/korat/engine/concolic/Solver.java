package dev.korat.engine.concolic;

import dev.korat.engine.symbolic.Term;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers the queries of one search, within a budget. Z3 is loaded for the first. */
public final class Solver implements AutoCloseable {
  /** One way to check a problem, and the work that it may take. */
  private record Tactic(String command, long limit) {}

  /** It is by far the quickest on small problems. */
  private static final Tactic QUICK = new Tactic("(check-sat)", 20_000);

  /** It solves equations before it turns to bits, and so sees through checksums. */
  private static final Tactic SIMPLIFYING = new Tactic("(check-sat-using qfbv)", 150_000);

  private static final Tactic PATIENT = new Tactic("(check-sat)", 500_000);

  /**
   * So many characters, or so much work on circuits, make a problem too large for the quick way.
   */
  private static final int LARGE = 8_000;

  private static final long LARGE_CIRCUITS = 100_000;

  /** Z3 would take seconds over so many characters before it counts any work. */
  private static final int HUGE = 150_000;

  private static final int MOST_FREED = 3;

  /** The last few terms of a long sum can give it any value. */
  private static final int LAST_FREED = 4;

  private static final long WORK_PER_QUERY = 15_000;
  private static final long WORK_ON_COUNTEREXAMPLE = 1_500_000;
  private static final long WORK_ON_TEST = 200_000;

  /** What the solver makes of a query. It has values if there is a solution. */
  public record Solution(boolean decided, @Nullable Map<Term, Long> values) {}

  private final Map<String, Z3.Answer> answers = new HashMap<>();
  private final long mostQueries;
  private @Nullable Z3 z3;
  private @Nullable String unavailable;
  private int queries;
  private long granted;
  private long uncounted;

  /** Takes how many different queries it may answer. Hard ones use the budget up sooner. */
  public Solver(long mostQueries) {
    this.mostQueries = mostQueries;
  }

  public boolean hasBudget() {
    return unavailable == null && queries < mostQueries && workLeft() > 0;
  }

  private long workLeft() {
    return mostQueries * WORK_PER_QUERY - spent() + granted;
  }

  private long spent() {
    return z3 == null ? 0 : z3.spent() + uncounted;
  }

  public int queries() {
    return queries;
  }

  /** Why Z3 could not be loaded; null if it could, or was not needed. */
  public @Nullable String unavailable() {
    return unavailable;
  }

  /** A solution has short lengths, and small values if it can have only such. */
  public Solution solve(Query query) {
    Problem problem = new Problem(query);
    Z3.Answer answer = answers.get(problem.text());
    if (answer == null) {
      answer = search(problem);
      if (answer.values() != null) {
        answer = new Z3.Answer(true, reduction(problem, answer.values()).roughly());
        // One that there was no work left to shorten may have thousands of cells.
        answer = workLeft() > 0 ? answer : Z3.Answer.UNKNOWN;
      }
      queries++;
      answers.put(problem.text(), answer);
    }
    return new Solution(
        answer.decided(), answer.values() == null ? null : problem.byVariable(answer.values()));
  }

  /** A product that is too hard is often easy once only one of its factors may change. */
  private Z3.Answer search(Problem problem) {
    if (problem.text().length() > HUGE) {
      return Z3.Answer.UNKNOWN;
    }
    Z3.Answer answer = ask(problem, "");
    int count = problem.variables().size();
    if (!answer.decided() && count > 2 * LAST_FREED) {
      Z3.Answer narrowed = ask(problem, problem.freeing(count - LAST_FREED, count));
      answer = narrowed.values() == null ? answer : narrowed;
    }
    for (int i = 0; !answer.decided() && count > 1 && i < Math.min(count, MOST_FREED); i++) {
      Z3.Answer narrowed = ask(problem, problem.freeing(i, i + 1));
      answer = narrowed.values() == null ? answer : narrowed;
    }
    return answer.decided() || problem.circuits() > PATIENT.limit()
        ? answer
        : ask(problem, "", PATIENT);
  }

  /** The solution of a query that has one, with each value as small as a fair effort makes it. */
  public Map<Term, Long> smallest(Query query, boolean isCounterexample) {
    Problem problem = new Problem(query);
    List<BigInteger> values =
        Objects.requireNonNull(Objects.requireNonNull(answers.get(problem.text())).values());
    // Counterexamples are few, and must not use up what the search for others needs.
    long work = isCounterexample ? WORK_ON_COUNTEREXAMPLE : WORK_ON_TEST;
    long before = spent();
    granted += isCounterexample ? work : 0;
    List<BigInteger> smallest = reduction(problem, values).thoroughly(work);
    granted -= isCounterexample ? work - (spent() - before) : 0;
    return problem.byVariable(smallest);
  }

  private Reduction reduction(Problem problem, List<BigInteger> values) {
    return new Reduction(problem, values, bounds -> ask(problem, bounds).values(), this::spent);
  }

  /** Whether some declarations and assertions are sure to have no solution. */
  boolean refutes(String problem) {
    Z3.Answer answer = answers.get(problem);
    if (answer == null) {
      answer = ask(problem, List.of(), new Tactic(QUICK.command(), SIMPLIFYING.limit()));
      answers.put(problem, answer);
    }
    return answer.decided() && answer.values() == null;
  }

  /** Takes further assertions. */
  private Z3.Answer ask(Problem problem, String more) {
    boolean small = problem.text().length() < LARGE && problem.circuits() < LARGE_CIRCUITS;
    Z3.Answer answer = small ? ask(problem, more, QUICK) : Z3.Answer.UNKNOWN;
    return answer.decided() ? answer : ask(problem.text() + more, problem.names(), SIMPLIFYING);
  }

  /** The tactic builds all circuits before Z3 starts to count. */
  private Z3.Answer ask(Problem problem, String more, Tactic tactic) {
    Z3.Answer answer = ask(problem.text() + more, problem.names(), tactic);
    uncounted += problem.circuits();
    return answer;
  }

  private Z3.Answer ask(String problem, List<String> shown, Tactic tactic) {
    Z3 loaded = workLeft() > 0 ? load() : null;
    return loaded == null
        ? Z3.Answer.UNKNOWN
        : loaded.check(problem, tactic.command(), Math.min(tactic.limit(), workLeft()), shown);
  }

  private @Nullable Z3 load() {
    try {
      z3 = z3 != null || unavailable != null ? z3 : new Z3();
    } catch (LinkageError e) {
      unavailable =
          "Z3 could not be loaded: "
              + Stream.<Throwable>iterate(e, Objects::nonNull, Throwable::getCause)
                  .reduce(e, (outer, cause) -> cause);
    }
    return z3;
  }

  @Override
  public void close() {
    if (z3 != null) {
      z3.close();
    }
  }
}
