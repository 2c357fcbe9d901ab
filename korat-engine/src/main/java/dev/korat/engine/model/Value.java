package dev.korat.engine.model;

import java.io.Serializable;

/** What a step or the call under test is given. */
public sealed interface Value extends Serializable {

  /** The null reference. */
  record Null() implements Value {}

  /** A string, or a primitive in the box of its exact type. */
  record Literal(Serializable value) implements Value {}

  /** The value of a static field, such as an enum constant. */
  record Constant(String owner, String name) implements Value {}

  /** A class literal. */
  record ClassLiteral(String className) implements Value {}

  /** The result of an earlier step. */
  record Result(int step) implements Value {}
}
