/** What the front end is given and what it hands back, as plain data. */
@NullMarked
package dev.korat.jml.api;

import org.jspecify.annotations.NullMarked;
