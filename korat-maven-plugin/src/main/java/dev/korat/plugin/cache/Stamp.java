package dev.korat.plugin.cache;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What the last whole run of {@code generate} started from and what it left. It is written last, so
 * a run that was killed has none that fits.
 *
 * @param sources a digest of the source files
 * @param inputs a digest of all else that the run depended on
 * @param outputs a digest of the generated sources and the report
 * @param framework the name of the JUnit that the tests are for
 * @param counterexamples the failing tests
 * @param others the classes of the other tests
 * @param warnings those that are not in the report
 * @param stale the warnings about exported contracts
 */
public record Stamp(
    String sources,
    String inputs,
    String outputs,
    String framework,
    List<String> counterexamples,
    List<String> others,
    List<String> warnings,
    List<String> stale)
    implements Serializable {

  public static Optional<Stamp> read(Path file) {
    return Kept.read(Stamp.class, file);
  }
}
