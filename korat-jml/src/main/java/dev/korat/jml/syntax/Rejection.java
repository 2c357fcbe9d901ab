package dev.korat.jml.syntax;

import dev.korat.jml.scan.Token;

/** The parser's way out of a clause that is malformed, or well formed but impossible to run. */
final class Rejection extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Token token;
  private final String reason;
  private final boolean error;

  private Rejection(Token token, String reason, boolean error) {
    super(reason, null, false, false);
    this.token = token;
    this.reason = reason;
    this.error = error;
  }

  static Rejection error(Token token, String message) {
    return new Rejection(token, message, true);
  }

  static Rejection cannotRun(Token token, String reason) {
    return new Rejection(token, reason, false);
  }

  Token token() {
    return token;
  }

  String reason() {
    return reason;
  }

  boolean isError() {
    return error;
  }
}
