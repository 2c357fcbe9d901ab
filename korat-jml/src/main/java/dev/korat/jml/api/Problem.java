package dev.korat.jml.api;

/** An error or a warning about a clause. The message ends with the remedy. */
public record Problem(Clause clause, String message) {}
