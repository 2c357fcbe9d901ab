package dev.korat.engine.model;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * How far the search of one target goes.
 *
 * @param scope if set, every input of this scope is written and none beyond it is tried
 * @param maxTests the most tests to write; with a scope, more inputs than this are refused
 * @param maxInputs the most inputs to check when no scope is set
 */
public record Bounds(@Nullable Integer scope, int maxTests, long maxInputs)
    implements Serializable {
  /** The most tests that one module may be given. */
  public static final int MOST_TESTS = 100_000;

  /** The longest array or collection, and the most objects of one class. */
  public static final int MOST_SCOPE = 10_000;

  public static final int DEFAULT_MAX_TESTS = 200;
  public static final long DEFAULT_MAX_INPUTS = 100_000;
}
