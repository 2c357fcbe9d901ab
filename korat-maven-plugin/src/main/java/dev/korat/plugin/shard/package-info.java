/** Stores what a shard has found, for a later run or another machine, and joins shards. */
@NullMarked
package dev.korat.plugin.shard;

import org.jspecify.annotations.NullMarked;
