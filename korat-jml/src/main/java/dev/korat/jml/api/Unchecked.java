package dev.korat.jml.api;

/** A clause that is read but not run, and why. */
public record Unchecked(Clause clause, String reason) {}
