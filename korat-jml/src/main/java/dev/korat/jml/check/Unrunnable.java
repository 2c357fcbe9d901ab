package dev.korat.jml.check;

/** A clause is valid JML, but cannot be evaluated on the inputs and outcome of a call. */
public final class Unrunnable extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String reason;

  public Unrunnable(String reason) {
    super(reason, null, false, false);
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }
}
