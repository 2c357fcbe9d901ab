package dev.korat.plugin.generate;

import dev.korat.plugin.emit.Framework;
import dev.korat.plugin.emit.TestWriter;

/** Whatever will run the generated tests. It is asked only if there is something to test. */
@FunctionalInterface
public interface TestRunner {

  /** The JUnit to write for; fails if no generated test would run. */
  Framework framework() throws GenerationFailure;

  /** Fails if the build could end green without running these classes, and the user not know. */
  default void requireRunning(TestWriter.Written tests) throws GenerationFailure {}
}
