/** Records the calls of the original Korat's API as a {@link dev.korat.engine.spec.Bounding}. */
@NullMarked
package korat.finitization.impl;

import org.jspecify.annotations.NullMarked;
