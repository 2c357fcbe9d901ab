package dev.korat.engine.model;

import java.io.Serializable;
import java.util.List;

/**
 * One way in which a target breaks its contract.
 *
 * @param kind such as {@code postcondition}, {@code invariant}, {@code exception} or {@code
 *     termination}
 * @param clause the clause as typed; empty when no clause is at fault
 * @param place as {@code Tree.java:41}; empty when it is the target's own
 * @param count how many inputs showed it
 * @param smallest the smallest few of them, smallest first
 */
public record Violation(
    String kind, String clause, String place, long count, List<Counterexample> smallest)
    implements Serializable {

  public boolean isLike(Violation other) {
    return kind.equals(other.kind) && clause.equals(other.clause) && place.equals(other.place);
  }

  Violation withoutTests() {
    List<Counterexample> first =
        smallest.stream()
            .limit(1)
            .map(example -> new Counterexample(example.test(), example.message(), Replay.UNSAFE))
            .toList();
    return new Violation(kind, clause, place, count, first);
  }

  /** An input that shows the violation, and the failure that it gives. */
  public record Counterexample(TestCase test, String message, Replay replay)
      implements Serializable {

    /** The same, once the input has been seen to pass as well. */
    public Counterexample varying() {
      return varying(
          "the same input passed in another run. It may depend on the clock, randomness, hash order,"
              + " threads or earlier calls.");
    }

    Counterexample varying(String evidence) {
      return new Counterexample(
          test, message + "\n  Its verdict varies: " + evidence, Replay.VARIES);
    }
  }

  /** What happens when a counterexample runs as a plain test. */
  public enum Replay {
    /** It fails. */
    FAILS,
    /** It does not end, so its test needs a time limit. */
    HANGS,
    /** It would take the JVM down, so it must have no test. */
    UNSAFE,
    /** It fails only at times, so it must have no test either. */
    VARIES;

    public boolean hasTest() {
      return this == FAILS || this == HANGS;
    }

    /** How many examples to keep. Each test that hangs costs its time limit, and one is enough. */
    public int wanted() {
      return this == FAILS ? 3 : 1;
    }
  }
}
