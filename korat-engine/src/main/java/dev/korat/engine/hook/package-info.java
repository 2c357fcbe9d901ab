/** The only part of the engine that instrumented code can see and call. */
@NullMarked
package dev.korat.engine.hook;

import org.jspecify.annotations.NullMarked;
