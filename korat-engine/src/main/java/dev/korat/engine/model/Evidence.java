package dev.korat.engine.model;

import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a result shows beyond its verdict. All but the bounds and the scopes comes from running its
 * tests once more, under JaCoCo's probes.
 *
 * @param bounds the values of the finished scope
 * @param scopes for each passing test, the scope in which it was found; -1 if beyond the finished
 *     one
 * @param tests for each passing test, what it did; empty if they could not be run again
 * @param scenes for the input of each counterexample, what it looks like
 * @param gallery the smallest structures among the receivers of the tests
 * @param classes those that the tests ran code of
 */
public record Evidence(
    List<Bound> bounds,
    List<Integer> scopes,
    List<Observation> tests,
    Map<TestCase, Scene> scenes,
    List<Picture> gallery,
    List<Probed> classes)
    implements Serializable {
  public static final Evidence NONE = ofSearch(List.of(), List.of());

  /** How many structures a gallery shows. */
  public static final int GALLERY = 12;

  /** Such as "Node.key" and "-1..3". */
  public record Bound(String name, String values) implements Serializable {
    /** A finitization may give a scope other values than the one before, and not just more. */
    public static final Bound OTHERS_BEFORE = new Bound("smaller scopes", "have other values");
  }

  /**
   * What one passing test did.
   *
   * @param probes for each class, by its internal name, the probes of JaCoCo that the whole test
   *     hit
   * @param cases the spec cases and premises that it met
   * @param pinnable null if another run could differ in anything
   * @param doubt why the result, the state or everything is left out of that, if any is
   */
  public record Observation(
      Map<String, BitSet> probes, BitSet cases, @Nullable Pinnable pinnable, @Nullable String doubt)
      implements Serializable {

    public static final String DIFFERS_ELSEWHERE =
        "the outcome differs in a JVM with another locale, time zone, charset, folder or identity hashes";

    /** The same with fewer values. An earlier doubt stands. */
    public Observation doubting(@Nullable Pinnable rest, String reason) {
      return new Observation(probes, cases, rest, Objects.requireNonNullElse(doubt, reason));
    }

    /** Whether it gives its test, or the others of its target, anything to assert. */
    public boolean assertsOf(TestCase test) {
      return pinnable != null
          && (pinnable.result() != null
              || pinnable.thrown() != null
              || pinnable.showsStateOf(test));
    }

    private Observation confirmedBy(@Nullable Observation other) {
      boolean same = other != null && Objects.equals(pinnable, other.pinnable);
      return same ? this : doubting(null, DIFFERS_ELSEWHERE);
    }
  }

  /**
   * The input of a counterexample. There is nothing after a call that cannot safely be made again.
   */
  public record Scene(Picture before, @Nullable Picture after, Map<String, BitSet> probes)
      implements Serializable {}

  /** A class by its internal name, JaCoCo's checksum of it, and the number of its probes. */
  public record Probed(String name, long id, int probes) implements Serializable {}

  /** The same, with nothing to pin in a test that another run has not repeated. */
  public Evidence confirmedBy(Evidence other) {
    List<Observation> confirmed =
        IntStream.range(0, tests.size())
            .mapToObj(
                i -> tests.get(i).confirmedBy(i < other.tests.size() ? other.tests.get(i) : null))
            .toList();
    return new Evidence(bounds, scopes, confirmed, scenes, gallery, classes);
  }

  public static Evidence ofSearch(List<Bound> bounds, List<Integer> scopes) {
    return new Evidence(bounds, scopes, List.of(), Map.of(), List.of(), List.of());
  }
}
