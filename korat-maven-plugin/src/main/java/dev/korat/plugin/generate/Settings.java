package dev.korat.plugin.generate;

import java.util.List;

/**
 * What the user asked for; docs/goals.md explains each setting.
 *
 * @param includes patterns of the targets to test; all, if there are none
 * @param rules limits for some targets; a later rule wins over an earlier one
 * @param allowSideEffects patterns of the targets that may reach files, processes and the network
 */
public record Settings(
    List<String> includes,
    List<String> excludes,
    Limits limits,
    List<Rule> rules,
    int threads,
    boolean strict,
    List<String> jvmArgs,
    List<String> allowSideEffects) {

  /** Settings that allow no target any side effects. */
  public Settings(
      List<String> includes,
      List<String> excludes,
      Limits limits,
      List<Rule> rules,
      int threads,
      boolean strict,
      List<String> jvmArgs) {
    this(includes, excludes, limits, rules, threads, strict, jvmArgs, List.of());
  }

  /** Limits for the targets that match a pattern. */
  public record Rule(String pattern, Limits limits) {}

  public static Settings defaults() {
    int cores = Runtime.getRuntime().availableProcessors();
    return new Settings(List.of(), List.of(), Limits.NONE, List.of(), cores, false, List.of());
  }

  /** Equal for settings that give the same results, or that are refused alike. */
  Settings withoutThreadCount() {
    return new Settings(
        includes,
        excludes,
        limits,
        rules,
        Integer.signum(threads),
        strict,
        jvmArgs,
        allowSideEffects);
  }

  void validate() throws GenerationFailure {
    limits.validate("");
    for (Rule rule : rules) {
      rule.limits().validate(" for " + rule.pattern());
    }
    if (threads < 1) {
      throw new GenerationFailure("threads is " + threads + "; it must be 1 or more.");
    }
  }
}
