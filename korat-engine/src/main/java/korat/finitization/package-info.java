/** The API of the original Korat tool, so that finitizations written for it run unchanged. */
@NullMarked
package korat.finitization;

import org.jspecify.annotations.NullMarked;
