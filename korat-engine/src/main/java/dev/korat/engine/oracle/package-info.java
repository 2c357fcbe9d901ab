/** Runs the contract's check on one input, and says what came of it. */
@NullMarked
package dev.korat.engine.oracle;

import org.jspecify.annotations.NullMarked;
