/** Parses JML, and ties each clause and modifier to the Java declaration that it belongs to. */
@NullMarked
package dev.korat.jml.syntax;

import org.jspecify.annotations.NullMarked;
