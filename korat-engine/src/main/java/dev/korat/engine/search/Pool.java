package dev.korat.engine.search;

import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.finitization.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The interchangeable objects of one shape and length. A slot may take one that is in use, or the
 * first one that is not: any other would give an isomorphic input.
 */
final class Pool {
  final Shape shape;
  final int length;
  final List<Node> nodes = new ArrayList<>();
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

  Pool(Shape shape, int length, int scope) {
    this.shape = shape;
    this.length = length;
    this.size = shape.capacity(scope);
    this.listed = shape instanceof ClassShape objects && !objects.isInterchangeable();
    this.capacity = listed ? 0 : size;
    this.grows = shape.capacity(scope + 2) > size;
    this.shared = shape.isShared();
    this.host = shape instanceof ClassShape type ? type.host() : null;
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
      count += mayShare(slot, nodes.get(i)) ? 1 : 0;
    }
    return count;
  }

  Node alias(Slot slot, int number) {
    if (isFreeFor(slot)) {
      return nodes.get(number);
    }
    int at = -1;
    for (int left = number; left >= 0; ) {
      left -= mayShare(slot, nodes.get(++at)) ? 1 : 0;
    }
    return nodes.get(at);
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
