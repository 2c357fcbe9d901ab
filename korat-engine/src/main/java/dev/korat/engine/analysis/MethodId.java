package dev.korat.engine.analysis;

/** A method, by the internal name of the class that declares it. */
public record MethodId(String owner, String name, String descriptor) {}
