package dev.korat.engine.finitization;

/** What a slot holds. */
public sealed interface Choice permits Constant, Part {}
