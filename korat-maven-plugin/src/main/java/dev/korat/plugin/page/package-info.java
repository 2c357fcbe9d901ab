/** The report as one HTML page, which needs no other file and no network. */
@NullMarked
package dev.korat.plugin.page;

import org.jspecify.annotations.NullMarked;
