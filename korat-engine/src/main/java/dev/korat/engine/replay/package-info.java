/**
 * Builds inputs from finished test cases, and observes what their calls do: coverage, results,
 * pictures.
 */
@NullMarked
package dev.korat.engine.replay;

import org.jspecify.annotations.NullMarked;
