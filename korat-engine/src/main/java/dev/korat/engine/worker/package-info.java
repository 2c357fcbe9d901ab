/** The forked JVM in which all of the user's code runs. */
@NullMarked
package dev.korat.engine.worker;

import org.jspecify.annotations.NullMarked;
