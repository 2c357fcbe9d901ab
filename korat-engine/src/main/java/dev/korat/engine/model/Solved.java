package dev.korat.engine.model;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What concolic execution has done for one target.
 *
 * @param paths the different paths through the target and its contract that were followed
 * @param allPaths no integer, string or length can send an input of the same shapes another way
 * @param queries the different questions that the solver was asked
 * @param solutions the inputs that it gave
 * @param failure why it could not do its work; null if it could
 */
public record Solved(
    int paths, boolean allPaths, int queries, int solutions, @Nullable String failure)
    implements Serializable {}
