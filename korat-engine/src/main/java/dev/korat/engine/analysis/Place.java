package dev.korat.engine.analysis;

/** Somewhere that a value can come from or go to. Classes go by their internal names. */
public sealed interface Place {

  record OfField(String owner, String name) implements Place {}

  /** A parameter; a receiver is number 0. */
  record OfParameter(MethodId method, int index) implements Place {}

  record Returned(MethodId method) implements Place {}

  /** The cells of the arrays in a place. */
  record Cell(Place array) implements Place {}

  /** The length of the arrays, strings or collections in a place. */
  record Length(Place sequence) implements Place {}

  /** A number or a string in the code. */
  record Literal(Object value) implements Place {}

  /** A value with no name. */
  enum Anonymous implements Place {
    NULL,
    /** An object that nothing else refers to yet. */
    FRESH,
    /** Whatever code outside the module returned. */
    OPAQUE
  }

  default boolean isVariable() {
    return !(this instanceof Literal || this instanceof Anonymous);
  }
}
