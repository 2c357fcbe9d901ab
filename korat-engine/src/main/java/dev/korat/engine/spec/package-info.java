/** What a user's finitization says, as plain data. Both public APIs are faces on it. */
@NullMarked
package dev.korat.engine.spec;

import org.jspecify.annotations.NullMarked;
