package dev.korat.plugin.maven;

import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** What the goals that write passing tests have: the limits on how many. */
abstract class BudgetsMojo extends TargetsMojo {
  /**
   * Writes a test for every input with at most this many objects of each class and cells in each
   * array, and tries no others. By default the scope grows until a budget ends.
   */
  @Parameter(property = "korat.scope")
  private @Nullable Integer scope;

  /**
   * How many tests to write for each target when no scope is set. By default 200, and fewer in a
   * module with more than 50 targets.
   */
  @Parameter(property = "korat.maxTests")
  private @Nullable Integer maxTests;

  /**
   * How many inputs to check for each target when no scope is set. By default 100,000, and fewer in
   * a module with more than 150 targets.
   */
  @Parameter(property = "korat.maxInputs")
  private @Nullable Long maxInputs;

  Settings settings() throws GenerationFailure {
    return settings(new Limits(scope, maxTests, maxInputs));
  }
}
