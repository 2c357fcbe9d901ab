package dev.korat.engine.analysis;

import java.lang.reflect.Field;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Somewhere that a value can come from or go to. Classes go by their internal names. */
public sealed interface Place {

  record OfField(String owner, String name) implements Place {
    public static OfField of(Field field) {
      return new OfField(field.getDeclaringClass().getName().replace('.', '/'), field.getName());
    }
  }

  /** A parameter; a receiver is number 0. */
  record OfParameter(MethodId method, int index) implements Place {}

  record Returned(MethodId method) implements Place {}

  /** The cells of the arrays in a place. */
  record Cell(Place array) implements Place {}

  /** The length of the arrays, strings or collections in a place. */
  record Length(Place sequence) implements Place {}

  /** A number, a string, a date or a time in the code. */
  record Literal(Object value) implements Place {}

  /** The objects or arrays that one {@code new} in the code makes. */
  record Created(String type, AbstractInsnNode site) implements Place {}

  /** A value with no name. */
  enum Anonymous implements Place {
    NULL,
    /** An object that nothing else refers to yet. */
    FRESH,
    /** Whatever code outside the module returned. */
    OPAQUE
  }

  /** Cells of cells are followed only so far, or a loop over nested arrays would never settle. */
  default boolean canHaveParts() {
    int depth = 0;
    Place at = this;
    for (; at instanceof Cell cell; at = cell.array()) {
      depth++;
    }
    return at.isVariable() && !(at instanceof Length) && depth < 3;
  }

  default boolean isVariable() {
    return !(this instanceof Literal || this instanceof Created || this instanceof Anonymous);
  }
}
