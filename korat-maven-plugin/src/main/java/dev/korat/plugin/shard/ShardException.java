package dev.korat.plugin.shard;

/** Stored results cannot be used. The message says which, and why. */
public final class ShardException extends Exception {
  private static final long serialVersionUID = 1;

  ShardException(String message) {
    super(message);
  }
}
