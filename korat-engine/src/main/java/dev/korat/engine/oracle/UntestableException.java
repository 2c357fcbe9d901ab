package dev.korat.engine.oracle;

/** The target cannot be judged, on this input or any other. */
public final class UntestableException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UntestableException(String message) {
    super(message);
  }
}
