package dev.korat.plugin.generate;

import java.util.List;

/**
 * What the user asked for; docs/goals.md explains each setting.
 *
 * @param includes patterns of the targets to test; all, if there are none
 * @param rules limits for some targets; a later rule wins over an earlier one
 * @param allowSideEffects patterns of the targets that may reach files, processes and the network
 * @param builtBy entries such as {@code calls} or {@code Stack=fields}; a later one wins
 */
public record Settings(
    List<String> includes,
    List<String> excludes,
    Limits limits,
    List<Rule> rules,
    int threads,
    boolean strict,
    List<String> jvmArgs,
    List<String> allowSideEffects,
    List<String> builtBy) {

  /** Settings that allow no target any side effects, and leave the way to build to the worker. */
  public Settings(
      List<String> includes,
      List<String> excludes,
      Limits limits,
      List<Rule> rules,
      int threads,
      boolean strict,
      List<String> jvmArgs) {
    this(includes, excludes, limits, rules, threads, strict, jvmArgs, List.of(), List.of());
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
        allowSideEffects,
        builtBy);
  }

  public Settings builtBy(List<String> entries) {
    return new Settings(
        includes, excludes, limits, rules, threads, strict, jvmArgs, allowSideEffects, entries);
  }

  void validate() throws GenerationFailure {
    limits.validate("");
    for (Rule rule : rules) {
      rule.limits().validate(" for " + rule.pattern());
    }
    for (String entry : builtBy) {
      BuiltBy.wayOf(entry);
    }
    if (threads < 1) {
      throw new GenerationFailure("threads is " + threads + "; it must be 1 or more.");
    }
  }
}
