package dev.korat.plugin.shard;

import dev.korat.engine.model.Way;
import java.util.List;
import java.util.Map;

/**
 * What the settings say about how objects are built. All shards of a check must agree on it.
 * Classes are given by their binary names.
 *
 * @param ways for the classes of which the way is not for the worker to choose
 * @param barred for each class, the names and descriptors of the methods that are excluded
 * @param unspecified the classes that are tested although they have no specification
 */
public record Building(
    Map<String, Way> ways, Map<String, List<String>> barred, List<String> unspecified) {
  public static final Building DEFAULT = new Building(Map.of(), Map.of(), List.of());
}
