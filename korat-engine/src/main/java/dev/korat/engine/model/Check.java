package dev.korat.engine.model;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Asks a worker to run one target on every input of its scope. The answer is a {@link Progress}.
 *
 * @param earlier what an interrupted run with the same code and settings has done
 */
public record Check(
    Job.Module module, TargetSpec target, Shard shard, int threads, @Nullable Progress earlier)
    implements Serializable {}
