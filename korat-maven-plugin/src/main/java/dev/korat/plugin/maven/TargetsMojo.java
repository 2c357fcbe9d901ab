package dev.korat.plugin.maven;

import dev.korat.plugin.generate.GenerationFailure;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** What the goals that test contracts have: the choice of targets, and of how to search them. */
abstract class TargetsMojo extends KoratMojo {
  /**
   * The targets to test, such as {@code com.acme.*}, {@code Tree#remove} or {@code
   * Tree#put(int,int)}. By default, all.
   */
  @Parameter(property = "korat.includes")
  private @Nullable List<String> includes;

  /** The targets to leave out, written like the includes. */
  @Parameter(property = "korat.excludes")
  private @Nullable List<String> excludes;

  /**
   * A scope or budgets for some classes or methods. Each {@code target} has a {@code match},
   * written like the includes, and any of {@code scope}, {@code maxTests} and {@code maxInputs}.
   */
  @Parameter private @Nullable List<TargetSetting> targets;

  /**
   * The targets that may write and delete files, start processes and open connections, written like
   * the includes. They will do so with every generated input, in the search and in the tests.
   */
  @Parameter(property = "korat.allowSideEffects")
  private @Nullable List<String> allowSideEffects;

  /**
   * How objects are built: {@code calls}, {@code fields}, or for some classes, as in {@code
   * Stack=calls}. A later entry wins. By default each class is built field by field if its
   * invariants say which objects are valid, and by its constructors and methods if not.
   */
  @Parameter(property = "korat.builtBy")
  private @Nullable List<String> builtBy;

  /** How many threads search. By default one for each core. The results do not depend on it. */
  @Parameter(property = "korat.threads")
  private @Nullable Integer threads;

  /**
   * Fails the build on an untested target, an unreached spec case, an unchecked clause or a stale
   * exported contract.
   */
  @Parameter(property = "korat.strict", defaultValue = "false")
  private boolean strict;

  Settings settings(Limits limits) throws GenerationFailure {
    List<Settings.Rule> rules = new ArrayList<>();
    for (TargetSetting target : Objects.requireNonNullElse(targets, List.<TargetSetting>of())) {
      rules.add(target.rule());
    }
    return new Settings(
        Parameters.patterns(includes),
        Parameters.patterns(excludes),
        limits,
        rules,
        Parameters.threads(threads),
        strict,
        jvmArgs(),
        Parameters.patterns(allowSideEffects),
        Parameters.patterns(builtBy));
  }
}
