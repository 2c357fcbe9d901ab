/** Loads the user's classes apart from ours, rewritten so that their reads and steps are seen. */
@NullMarked
package dev.korat.engine.instrument;

import org.jspecify.annotations.NullMarked;
