/** Finds the files that hold contracts, and splits their text into tokens, comments and bodies. */
@NullMarked
package dev.korat.jml.scan;

import org.jspecify.annotations.NullMarked;
