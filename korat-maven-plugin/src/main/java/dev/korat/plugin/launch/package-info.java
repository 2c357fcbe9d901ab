/**
 * Does the work of a goal on the JDK that suits the module: in Maven's JVM, or in one of a
 * toolchain. The compiler that types the contracts and the workers then follow by themselves.
 */
@NullMarked
package dev.korat.plugin.launch;

import org.jspecify.annotations.NullMarked;
