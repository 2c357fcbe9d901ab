package dev.korat.plugin.maven;

import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** One {@code <target>} element of the POM: a scope or budgets for some classes or methods. */
public final class TargetSetting {
  @Parameter private @Nullable String match;
  @Parameter private @Nullable Integer scope;
  @Parameter private @Nullable Integer maxTests;
  @Parameter private @Nullable Long maxInputs;

  Settings.Rule rule() throws GenerationFailure {
    if (match == null) {
      throw new GenerationFailure(
          "Each <target> needs a <match>, such as <match>com.acme.Tree#remove</match>.");
    }
    return new Settings.Rule(match, new Limits(scope, maxTests, maxInputs));
  }
}
