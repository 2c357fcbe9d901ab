/** The space that is searched: the slots of each object, and the values that each slot may take. */
@NullMarked
package dev.korat.engine.finitization;

import org.jspecify.annotations.NullMarked;
