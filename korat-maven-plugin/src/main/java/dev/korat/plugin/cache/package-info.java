/** Tells what has changed since the last run, and keeps the results that no change can reach. */
@NullMarked
package dev.korat.plugin.cache;

import org.jspecify.annotations.NullMarked;
