/** The public API: finitizations, and streams of structures. */
@NullMarked
package dev.korat;

import org.jspecify.annotations.NullMarked;
