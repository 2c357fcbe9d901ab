package dev.korat.plugin.report;

/**
 * What the tests of one target cover.
 *
 * @param method the target's own code
 * @param grewUntil the last scope whose tests ran any code of the module that earlier ones had not;
 *     -1 if an input beyond the finished scope did
 */
public record TargetCoverage(Covered method, int grewUntil) {}
