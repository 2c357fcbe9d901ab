/** Decides which inputs of a target are tried, in what order, and which of them become tests. */
@NullMarked
package dev.korat.engine.explore;

import org.jspecify.annotations.NullMarked;
