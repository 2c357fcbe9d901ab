package dev.korat.jml.api;

/** A clause as it was typed, on one line. */
public record Clause(String text, Position position) {}
