package com.acme;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.korat.Structures;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TreeTest {
  static Stream<Tree> trees() {
    return Structures.of(Tree.class).scope(3).stream();
  }

  @ParameterizedTest
  @MethodSource("trees")
  void addingKeepsATreeValid(Tree tree) {
    tree.add(2);
    assertTrue(tree.repOK());
  }
}
