package dev.korat.plugin.generate;

import dev.korat.engine.model.Bounds;
import org.jspecify.annotations.Nullable;

/** A scope and budgets, each of which may be left open. */
public record Limits(
    @Nullable Integer scope, @Nullable Integer maxTests, @Nullable Long maxInputs) {
  public static final Limits NONE = new Limits(null, null, null);

  /** These limits, with the open ones taken from others. */
  Limits or(Limits others) {
    return new Limits(
        scope != null ? scope : others.scope,
        maxTests != null ? maxTests : others.maxTests,
        maxInputs != null ? maxInputs : others.maxInputs);
  }

  void validate(String where) throws GenerationFailure {
    if (scope != null && scope < 0) {
      throw new GenerationFailure("scope" + where + " is " + scope + "; it must be 0 or more.");
    }
    if (scope != null && scope > Bounds.MOST_SCOPE) {
      throw new GenerationFailure(
          ("scope%s is %d, which is too large to allocate; it must be at most %d. A scope counts"
                  + " objects and lengths, and few searches finish one above 15. For large numbers,"
                  + " write a finitization.")
              .formatted(where, scope, Bounds.MOST_SCOPE));
    }
    if (maxTests != null && (maxTests < 1 || maxTests > Bounds.MOST_TESTS)) {
      throw new GenerationFailure(
          "maxTests"
              + where
              + " is "
              + maxTests
              + "; it must be from 1 to "
              + Bounds.MOST_TESTS
              + ".");
    }
    if (maxInputs != null && maxInputs < 1) {
      throw new GenerationFailure(
          "maxInputs" + where + " is " + maxInputs + "; it must be 1 or more.");
    }
  }
}
