package dev.korat.jml.api;

/**
 * Whether a field, and the cells of an array in it, may be null.
 *
 * @param inferred the field is not declared nullable, but its class treats it so
 */
public record FieldNullness(
    String owner, String name, boolean nullable, boolean elementsNullable, boolean inferred) {}
