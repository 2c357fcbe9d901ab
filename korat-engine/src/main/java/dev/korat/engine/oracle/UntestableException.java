package dev.korat.engine.oracle;

/** The target cannot be judged, on this input or any other. */
public final class UntestableException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UntestableException(String message) {
    super(message);
  }

  public static UntestableException validityVaries() {
    return new UntestableException(
        "its precondition or an invariant varies between runs of one input, so its tests would fail"
            + " by chance. Make it independent of the clock, randomness and identity hashes");
  }
}
