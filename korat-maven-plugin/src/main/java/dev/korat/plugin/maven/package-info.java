/** The mojos, and all that has to know Maven's project model or Surefire's ways. */
@NullMarked
package dev.korat.plugin.maven;

import org.jspecify.annotations.NullMarked;
