package dev.korat.plugin.generate;

import dev.korat.engine.model.Way;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Reads the setting {@code builtBy}. */
final class BuiltBy {
  private BuiltBy() {}

  /** The way of each class that an entry names. A later entry wins over an earlier one. */
  static Map<String, Way> ways(List<String> entries, ModuleClasses classes)
      throws GenerationFailure, IOException {
    Map<String, Way> ways = new TreeMap<>();
    for (String entry : entries) {
      Way way = wayOf(entry);
      int sign = entry.lastIndexOf('=');
      String pattern = sign < 0 ? "*" : entry.substring(0, sign).strip();
      List<String> named = classes.matching(new TargetPattern(pattern));
      if (named.isEmpty()) {
        throw new GenerationFailure(
            "The pattern '%s' in builtBy matches no class of this module.".formatted(pattern));
      }
      named.forEach(name -> ways.put(name, way));
    }
    return ways;
  }

  static Way wayOf(String entry) throws GenerationFailure {
    if (entry.contains("#")) {
      throw new GenerationFailure(
          "builtBy has '%s', which names a method. It takes classes, as in Stack=calls."
              .formatted(entry));
    }
    return switch (entry.substring(entry.lastIndexOf('=') + 1).strip().toLowerCase(Locale.ROOT)) {
      case "calls" -> Way.CALLS;
      case "fields" -> Way.FIELDS;
      default ->
          throw new GenerationFailure(
              "builtBy has '%s'; each entry must be calls, fields, or like Stack=calls or com.acme.*=fields."
                  .formatted(entry));
    };
  }
}
