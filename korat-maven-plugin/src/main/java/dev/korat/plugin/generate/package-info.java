/**
 * The steps of every goal, from sources and classes to tests and a report. It takes folders and
 * settings, and knows nothing of Maven.
 */
@NullMarked
package dev.korat.plugin.generate;

import org.jspecify.annotations.NullMarked;
