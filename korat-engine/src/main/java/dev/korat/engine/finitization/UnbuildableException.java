package dev.korat.engine.finitization;

/** No input can be made. The message names the field or parameter, and the remedy. */
public final class UnbuildableException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UnbuildableException(String message) {
    super(message);
  }
}
