package dev.korat.support;

import org.jspecify.annotations.Nullable;

/** The test no longer fits the code or its contract, so it says nothing about either. */
public final class StaleTest extends Error {
  private static final long serialVersionUID = 1;

  StaleTest(String reason, @Nullable Throwable cause) {
    super("This test is stale: " + reason + ". Generate or export the tests again.", cause);
  }

  /** Throws unless the input satisfies a clause that the contract assumes. */
  public static void unless(boolean holds, String clause) {
    if (!holds) {
      throw new StaleTest("its input does not satisfy " + clause, null);
    }
  }

  /** The error for an input on which an assumed clause throws. */
  public static StaleTest undefined(RuntimeException cause) {
    return new StaleTest("the precondition or an invariant is undefined on its input", cause);
  }
}
