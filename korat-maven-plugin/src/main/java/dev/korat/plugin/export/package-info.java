/**
 * Tests in the user's own test sources: which to put there, under what names, and what may be
 * replaced. It also tells {@code generate} what is there already.
 */
@NullMarked
package dev.korat.plugin.export;

import org.jspecify.annotations.NullMarked;
