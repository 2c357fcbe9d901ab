package dev.korat.engine.spec;

/** A finitization that a user has written, through either API. */
public interface Declaration {
  /** For the engine: what has been said so far. */
  Bounding bounding();
}
