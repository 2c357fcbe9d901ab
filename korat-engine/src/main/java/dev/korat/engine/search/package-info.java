/** Korat's search: candidates that choose each value when it is first read, and backtracking. */
@NullMarked
package dev.korat.engine.search;

import org.jspecify.annotations.NullMarked;
