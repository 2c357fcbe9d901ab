package dev.korat.support;

import org.jspecify.annotations.Nullable;

/** A general contract that does not hold, and the values that show it. */
public final class Breach {
  final String clause;
  final String where;

  /** The exception that breaks the contract, if one does. */
  final @Nullable Throwable cause;

  Breach(String clause, String where, @Nullable Throwable cause) {
    this.clause = clause;
    this.where = where;
    this.cause = cause;
  }
}
