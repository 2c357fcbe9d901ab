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
   * What one passing test did. Texts are as {@code dev.korat.support.Describe} writes them.
   *
   * @param probes for each class, by its internal name, the probes of JaCoCo that the whole test
   *     hit
   * @param cases the spec cases and premises that it met
   * @param literal the result, if it is a string or a primitive
   * @param result the result as a text; null if there is none
   * @param thrown the binary name of the class of what the call threw, if it did
   * @param after the inputs after the call, as {@code Describe.inputs} gives them
   * @param steady nothing so far has used the clock, randomness, threads or hash order
   */
  public record Observation(
      Map<String, BitSet> probes,
      BitSet cases,
      @Nullable Serializable literal,
      @Nullable String result,
      @Nullable String thrown,
      String after,
      boolean steady)
      implements Serializable {

    private Observation confirmedBy(@Nullable Observation other) {
      boolean same =
          other != null
              && Objects.equals(literal, other.literal)
              && Objects.equals(result, other.result)
              && Objects.equals(thrown, other.thrown)
              && after.equals(other.after);
      return new Observation(probes, cases, literal, result, thrown, after, steady && same);
    }
  }

  /**
   * The input of a counterexample. There is nothing after a call that cannot safely be made again.
   */
  public record Scene(Picture before, @Nullable Picture after, Map<String, BitSet> probes)
      implements Serializable {}

  /** A class by its internal name, JaCoCo's checksum of it, and the number of its probes. */
  public record Probed(String name, long id, int probes) implements Serializable {}

  /** The same, with each observation unsteady that another run of the tests has not repeated. */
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
