/** Runs jobs in worker JVMs, so that no user code runs in Maven's, and outlives their deaths. */
@NullMarked
package dev.korat.plugin.fork;

import org.jspecify.annotations.NullMarked;
