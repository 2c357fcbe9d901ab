/**
 * What shadowed code calls, to keep beside each integer the term that says how it follows from the
 * input. Sandboxes share these classes. They know nothing of a solver.
 */
@NullMarked
package dev.korat.engine.symbolic;

import org.jspecify.annotations.NullMarked;
