/** The front end's entry point: from a module's sources to contract classes. */
@NullMarked
package dev.korat.jml;

import org.jspecify.annotations.NullMarked;
