package dev.korat.plugin.fork;

/** What a worker found wrong with the user's finitization or query. The message says where. */
public final class Mistake extends Exception {
  private static final long serialVersionUID = 1;

  Mistake(String message) {
    super(message);
  }
}
