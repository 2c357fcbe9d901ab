/** The plain data that passes between the plugin and the worker: jobs, test cases and results. */
@NullMarked
package dev.korat.engine.model;

import org.jspecify.annotations.NullMarked;
