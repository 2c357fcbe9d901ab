package dev.korat.engine.search;

import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.finitization.Shape;
import org.jspecify.annotations.Nullable;

/**
 * An object that candidates are made of. It is made once, and used by one candidate after another.
 */
abstract sealed class Node permits ObjectNode, ArrayNode, BuiltNode, RootNode {
  final Shape shape;
  Slot[] slots = new Slot[0];

  /** The pool that it is taken from; the roots have none. */
  @Nullable Pool pool;

  /** The object through which it was first reached. */
  @Nullable Node parent;

  /** The current candidate uses it. */
  boolean live;

  /** Where it stands among the objects in use. */
  int position;

  /** The claims of the slots that hold it; see {@link Sharing}. */
  int claims;

  /** When all of its slots were last marked as written. */
  long exposed = -1;

  /** Its number while a fingerprint is taken. */
  int number;

  Node(Shape shape) {
    this.shape = shape;
  }

  int length() {
    return pool == null ? 0 : pool.length;
  }

  /** The object that the code under test sees. */
  abstract Object instance();

  /** Puts a slot's value into the object. */
  abstract void install(Slot slot, @Nullable Object reference);

  /** Makes the next read of a slot tell the candidate. */
  void arm(Slot slot) {}

  /** The nearest instance of a class on the way from the roots to here. */
  @Nullable Node enclosing(Class<?> host) {
    Node at = this;
    while (at != null && !(at.shape instanceof ClassShape c && host.isAssignableFrom(c.type()))) {
      at = at.parent;
    }
    return at;
  }
}
