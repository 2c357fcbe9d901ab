/**
 * Writes contract classes from typed clauses. The code is erased, as javac's own output is: it has
 * raw types and casts, and {@code Object} for every type that it cannot name.
 */
@NullMarked
package dev.korat.jml.translate;

import org.jspecify.annotations.NullMarked;
