/**
 * Reaches the states of a class by calling its constructors and methods: exhaustively, by shape, at
 * random, and with symbolic arguments. It lists the states, and picks calls for the targets of the
 * class to look at.
 */
@NullMarked
package dev.korat.engine.sequence;

import org.jspecify.annotations.NullMarked;
