/** Says what a run has and has not shown: in full in report.json, and in short on the console. */
@NullMarked
package dev.korat.plugin.report;

import org.jspecify.annotations.NullMarked;
