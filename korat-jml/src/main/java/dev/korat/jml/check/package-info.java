/**
 * Types the clauses. Each becomes a plain Java method, a probe, in a copy of its class that exists
 * only in memory, and javac attributes the copy.
 */
@NullMarked
package dev.korat.jml.check;

import org.jspecify.annotations.NullMarked;
