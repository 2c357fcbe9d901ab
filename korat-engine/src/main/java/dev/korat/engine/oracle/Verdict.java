package dev.korat.engine.oracle;

import dev.korat.engine.model.Violation;
import java.util.function.Supplier;

/** What came of one input. */
public sealed interface Verdict {

  /** A verdict that needs no more words. */
  enum Plain implements Verdict {
    PASSED,
    /** The call or its check was too slow or too hungry to judge. */
    INCONCLUSIVE
  }

  /**
   * The contract is broken.
   *
   * @param message must be asked for before the candidate is used again
   */
  record Broken(Fault fault, Violation.Replay replay, Supplier<String> message)
      implements Verdict {}

  /** What tells one violation from another. */
  record Fault(String kind, String clause, String place) {}
}
