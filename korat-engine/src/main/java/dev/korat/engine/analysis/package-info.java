/** Reads the module's bytecode, without running it, to learn how it uses its fields and values. */
@NullMarked
package dev.korat.engine.analysis;

import org.jspecify.annotations.NullMarked;
