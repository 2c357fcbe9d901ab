package com.acme;

import dev.korat.Finitization;
import dev.korat.Values;

final class TreeFinitization {
  static Finitization<Tree> bounds(int scope) {
    return Finitization.of(Tree.class)
        .objects("Node", scope)
        .field("Node.key", Values.range(1, scope))
        .parameter("add", "key", Values.range(0, scope + 1));
  }
}
