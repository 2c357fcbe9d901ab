/**
 * Writes test cases as JUnit sources. It knows nothing of where a test case came from, and learns
 * what a test may name and call from class files.
 */
@NullMarked
package dev.korat.plugin.emit;

import org.jspecify.annotations.NullMarked;
