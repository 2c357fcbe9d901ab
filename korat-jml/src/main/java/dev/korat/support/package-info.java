/**
 * What generated contracts and tests call at run time. These files are copied into the user's test
 * sources, so they keep to Java 8 and need no library.
 */
@NullMarked
package dev.korat.support;

import org.jspecify.annotations.NullMarked;
