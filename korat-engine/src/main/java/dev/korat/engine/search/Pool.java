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

  private final boolean shared;
  private final @Nullable Class<?> host;

  Pool(Shape shape, int length) {
    this.shape = shape;
    this.length = length;
    this.shared = shape.isShared();
    this.host = shape instanceof ClassShape type ? type.host() : null;
  }

  /** The smallest scope that has one more object. */
  int nextLevel() {
    return shape.level(used, length);
  }

  /** How many of the objects in use the holder may refer to. */
  int aliasCount(Node holder) {
    if (host == null) {
      return shared ? used : 0;
    }
    int count = 0;
    for (int i = 0; i < used; i++) {
      count += mayShare(holder, nodes.get(i), host) ? 1 : 0;
    }
    return count;
  }

  Node alias(Node holder, int number) {
    if (host == null) {
      return nodes.get(number);
    }
    int at = -1;
    for (int left = number; left >= 0; ) {
      left -= mayShare(holder, nodes.get(++at), host) ? 1 : 0;
    }
    return nodes.get(at);
  }

  private static boolean mayShare(Node holder, Node node, Class<?> host) {
    Node holderHost = holder.enclosing(host);
    Node nodeHost = node.enclosing(host);
    return holderHost == null || nodeHost == null || holderHost == nodeHost;
  }
}
