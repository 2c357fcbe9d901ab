package dev.korat.engine.model;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the search of one target found.
 *
 * @param untested why no input could be tested, with the remedy; null if some were
 * @param scope the largest scope that was finished, or -1
 * @param exhaustive every valid input of that scope was run to a verdict
 * @param tests the passing inputs to write, smallest first
 * @param inputsPerCase for each spec case and then each premise, how many of the inputs that were
 *     run met it
 * @param notes what a reader of the report should know about how the inputs were made
 * @param noisy its tests would print too much
 */
public record TargetResult(
    @Nullable String untested,
    int scope,
    boolean exhaustive,
    Counts counts,
    List<TestCase> tests,
    List<Violation> violations,
    List<Long> inputsPerCase,
    List<String> notes,
    double seconds,
    boolean noisy,
    Evidence evidence,
    Origins origins)
    implements Serializable {

  /** A result that says nothing of where its objects come from. */
  public TargetResult(
      @Nullable String untested,
      int scope,
      boolean exhaustive,
      Counts counts,
      List<TestCase> tests,
      List<Violation> violations,
      List<Long> inputsPerCase,
      List<String> notes,
      double seconds,
      boolean noisy,
      Evidence evidence) {
    this(
        untested,
        scope,
        exhaustive,
        counts,
        tests,
        violations,
        inputsPerCase,
        notes,
        seconds,
        noisy,
        evidence,
        Origins.NONE);
  }

  public TargetResult with(Origins newOrigins) {
    return new TargetResult(
        untested,
        scope,
        exhaustive,
        counts,
        tests,
        violations,
        inputsPerCase,
        notes,
        seconds,
        noisy,
        evidence,
        newOrigins);
  }

  public TargetResult with(Evidence newEvidence) {
    return new TargetResult(
        untested,
        scope,
        exhaustive,
        counts,
        tests,
        violations,
        inputsPerCase,
        notes,
        seconds,
        noisy,
        newEvidence,
        origins);
  }

  public TargetResult withNote(String note) {
    return new TargetResult(
        untested,
        scope,
        exhaustive,
        counts,
        tests,
        violations,
        inputsPerCase,
        Stream.concat(notes.stream(), Stream.of(note)).toList(),
        seconds,
        noisy,
        evidence,
        origins);
  }

  /**
   * The work that was done.
   *
   * @param inputs valid inputs of the finished scope
   * @param sampled valid inputs that were run beyond that scope
   * @param candidates candidates tried, valid or not
   * @param undefined candidates rejected because an assumption threw
   * @param unfinished candidates rejected because an assumption ran out of steps
   * @param inconclusive inputs whose call or check was too slow or too hungry to judge
   */
  public record Counts(
      long inputs,
      long sampled,
      long candidates,
      long undefined,
      long unfinished,
      long inconclusive)
      implements Serializable {
    public static final Counts NONE = new Counts(0, 0, 0, 0, 0, 0);

    Counts plus(Counts other) {
      return new Counts(
          inputs + other.inputs,
          sampled + other.sampled,
          candidates + other.candidates,
          undefined + other.undefined,
          unfinished + other.unfinished,
          inconclusive + other.inconclusive);
    }

    /**
     * Why no input got a verdict, with the remedy; null if some did.
     *
     * @param lastToReject the last of the target's assumptions that rejected a candidate, or -1
     * @param thrown the class of something that an assumption threw
     */
    public @Nullable String whyUntested(
        TargetSpec target, int lastToReject, @Nullable String thrown) {
      if (inputs + sampled > inconclusive) {
        return null;
      }
      if (inputs + sampled > 0) {
        return "the call or its contract was too slow on every input; narrow the precondition or the quantifiers";
      }
      if (lastToReject < 0) {
        return "no input can be built in the scopes that were tried; raise the scope";
      }
      return "no valid input: no candidate got past "
          + target.assumptions().get(lastToReject).description()
          + (thrown == null ? "" : " (some ended in " + thrown.replaceFirst(".*[.$]", "") + ")");
    }
  }

  /** Whether an explicit scope was searched, and proved too large. */
  public boolean fallsShortOf(Bounds bounds) {
    Integer wanted = bounds.scope();
    return wanted != null && untested != null && counts.candidates() > 0 && scope < wanted;
  }

  /** The result of a cross-check. */
  public static TargetResult of(Origins origins) {
    return empty(null).with(origins);
  }

  public static TargetResult untested(String reason) {
    return empty(reason);
  }

  private static TargetResult empty(@Nullable String untested) {
    return new TargetResult(
        untested,
        -1,
        false,
        Counts.NONE,
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        0,
        false,
        Evidence.NONE);
  }
}
