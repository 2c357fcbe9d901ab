package dev.korat.engine.model;

import java.io.Serializable;

/** What a step or the call under test is given. */
public sealed interface Value extends Serializable {

  /** The null reference. */
  record Null() implements Value {}

  /** A string, or a primitive in the box of its exact type. */
  record Literal(Serializable value) implements Value {
    /**
     * The object that a test gets by writing the literal: equal strings are one object, and a
     * primitive is boxed anew each time.
     */
    @SuppressWarnings("IfChainToSwitch") // A switch on types would be a call for each value.
    public Object evaluate() {
      if (value instanceof Integer number) {
        return number.intValue();
      } else if (value instanceof String text) {
        return text.intern();
      } else if (value instanceof Long number) {
        return number.longValue();
      } else if (value instanceof Double number) {
        return number.doubleValue();
      } else if (value instanceof Float number) {
        return number.floatValue();
      } else if (value instanceof Short number) {
        return number.shortValue();
      } else if (value instanceof Byte number) {
        return number.byteValue();
      } else if (value instanceof Character character) {
        return character.charValue();
      } else if (value instanceof Boolean truth) {
        return truth.booleanValue();
      }
      return value;
    }
  }

  /** The value of a static field, such as an enum constant. */
  record Constant(String owner, String name) implements Value {}

  /** A class literal. */
  record ClassLiteral(String className) implements Value {}

  /** The result of an earlier step. */
  record Result(int step) implements Value {}
}
