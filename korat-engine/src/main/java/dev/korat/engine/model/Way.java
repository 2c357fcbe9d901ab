package dev.korat.engine.model;

/** How the objects of a class are built. */
public enum Way {
  /** Field by field, with the invariants and preconditions to say which are valid. */
  FIELDS,
  /** By the class's own constructors and methods. */
  CALLS
}
