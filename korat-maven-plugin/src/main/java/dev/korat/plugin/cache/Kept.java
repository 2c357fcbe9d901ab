package dev.korat.plugin.cache;

import dev.korat.engine.model.Serialized;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Reads what an earlier run has kept. A file that is missing or damaged only costs a search. */
final class Kept {
  private Kept() {}

  static <T> Optional<T> read(Class<T> type, Path file) {
    try {
      return Optional.of(Serialized.read(type, file));
    } catch (IOException | RuntimeException e) {
      return Optional.empty();
    }
  }
}
