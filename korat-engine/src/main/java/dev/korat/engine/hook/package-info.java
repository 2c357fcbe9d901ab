/**
 * What instrumented code calls to report its reads, steps and side effects, and the state behind
 * that.
 */
@NullMarked
package dev.korat.engine.hook;

import org.jspecify.annotations.NullMarked;
