package dev.korat.engine.instrument;

/** Where a class comes from, which decides how it is rewritten. */
enum Origin {
  /** A generated contract class. */
  CONTRACT,
  /** The support code of the contracts, which always ends and so takes no steps. */
  SUPPORT,
  /** The module under test: its objects can be candidates, and its branches count. */
  MODULE,
  LIBRARY
}
