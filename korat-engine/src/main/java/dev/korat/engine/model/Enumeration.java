package dev.korat.engine.model;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks a worker to count the structures that a predicate accepts.
 *
 * @param printTo the file to describe each structure in, if any
 * @param limit the search stops after so many
 */
public record Enumeration(
    Job.Module module, Query query, @Nullable String printTo, long limit, int threads)
    implements Serializable {

  /**
   * Which structures are meant.
   *
   * @param predicate by default {@code repOK}, in any letter case
   * @param invariants stand for the predicate if there are any, and none is named
   * @param finitization a method of the class, or {@code Class#method}
   * @param arguments for the finitization
   */
  public record Query(
      String className,
      @Nullable String predicate,
      List<TargetSpec.Assumption> invariants,
      @Nullable Integer scope,
      @Nullable String finitization,
      List<Integer> arguments)
      implements Serializable {}

  /** The answer. It is exhaustive unless the limit was reached. */
  public record Result(
      String predicate,
      int scope,
      boolean exhaustive,
      TargetResult.Counts counts,
      List<String> notes,
      double seconds,
      List<Picture> gallery)
      implements Serializable {}
}
