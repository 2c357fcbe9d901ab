package dev.korat.plugin.shard;

import dev.korat.engine.model.Way;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What the settings say about how objects are built. All shards of a check must agree on it.
 * Classes are given by their binary names.
 *
 * @param ways for the classes of which the way is not for the worker to choose
 * @param barred for each class, the names and descriptors of the methods that are excluded
 * @param unspecified the classes that are tested although they have no specification
 * @param sideEffects the targets that may have them, by class, name and descriptor
 */
public record Building(
    Map<String, Way> ways,
    Map<String, List<String>> barred,
    List<String> unspecified,
    List<String> sideEffects) {
  public static final Building DEFAULT = new Building(Map.of(), Map.of(), List.of(), List.of());

  public Building {
    // A file need not say so if there are none.
    sideEffects = Objects.requireNonNullElse(sideEffects, List.of());
  }
}
