/**
 * Runs inputs in shadowed code, and asks Z3 for inputs that take other paths. It only suggests:
 * whoever asks has them judged.
 */
@NullMarked
package dev.korat.engine.concolic;

import org.jspecify.annotations.NullMarked;
