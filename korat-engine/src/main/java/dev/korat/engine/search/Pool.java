package dev.korat.engine.search;

import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.finitization.Shape;
import org.jspecify.annotations.Nullable;

/**
 * The interchangeable objects of one shape and length. A slot may take one that is in use, or the
 * first one that is not: any other would give an isomorphic input.
 */
final class Pool {
  final Shape shape;
  final int length;
  Node[] nodes = new Node[0];
  int used;

  /** How many objects the scope has, and whether a larger scope has more. */
  final int size;

  /** Every object is an option of every slot, in use or not. */
  final boolean listed;

  /** How many objects can be taken into use one after the other. */
  final int capacity;

  final boolean grows;
  private final boolean shared;
  private final @Nullable Class<?> host;

  Pool(Shape shape, int length, int scope, boolean confined) {
    this.shape = shape;
    this.length = length;
    this.size = shape.capacity(scope);
    this.listed = shape instanceof ClassShape objects && !objects.isInterchangeable();
    this.capacity = listed ? 0 : size;
    this.grows = shape.capacity(scope + 2) > size;
    this.shared = shape.isShared();
    this.host = confined && shape instanceof ClassShape type ? type.host() : null;
  }

  /** Whether each of its objects in use is an option of any slot. */
  boolean isPlain() {
    return shared && host == null && !listed && shape instanceof ClassShape;
  }

  /** How many of the objects in use the slot may refer to. */
  int aliasCount(Slot slot) {
    if (listed) {
      return size;
    }
    if (!shared || isFreeFor(slot)) {
      return shared ? used : 0;
    }
    int count = 0;
    for (int i = 0; i < used; i++) {
      count += mayShare(slot, nodes[i]) ? 1 : 0;
    }
    return count;
  }

  Node alias(Slot slot, int number) {
    if (isFreeFor(slot)) {
      return nodes[number];
    }
    int at = -1;
    for (int left = number; left >= 0; ) {
      left -= mayShare(slot, nodes[++at]) ? 1 : 0;
    }
    return nodes[at];
  }

  private boolean isFreeFor(Slot slot) {
    return host == null && slot.options.conflicts == 0;
  }

  private boolean mayShare(Slot slot, Node node) {
    Node holderHost = host == null ? null : slot.holder.enclosing(host);
    Node nodeHost = host == null ? null : node.enclosing(host);
    return (node.claims & slot.options.conflicts) == 0
        && (holderHost == null || nodeHost == null || holderHost == nodeHost);
  }
}
