package dev.korat.engine.search;

import static dev.korat.engine.Bench.count;
import static dev.korat.engine.Bench.ints;
import static dev.korat.engine.Bench.nullOr;
import static dev.korat.engine.Bench.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.engine.Bench;
import dev.korat.engine.finitization.ArrayShape;
import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.finitization.Domain;
import dev.korat.engine.finitization.Scalar;
import dev.korat.engine.subjects.BinaryTree;
import dev.korat.engine.subjects.MaxHeap;
import dev.korat.engine.subjects.OrderedTree;
import dev.korat.engine.subjects.Slow;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The counts follow from the definitions of the structures. */
class StructureCountTest {
  private final Bench bench = new Bench();

  @ParameterizedTest
  @CsvSource({"3, 5", "8, 1430", "12, 208012"})
  void binaryTrees(int nodes, long structures) {
    assertThat(count(binaryTreeSearch(nodes))).isEqualTo(structures);
  }

  @Test
  void prunesExactlyAsKoratsAlgorithmDoes() {
    Search search = binaryTreeSearch(8);
    assertThat(count(search)).isEqualTo(1430);
    assertThat(search.candidates()).isEqualTo(54_418);
  }

  private Search binaryTreeSearch(int nodes) {
    ClassShape node = bench.objects(BinaryTree.Node.class, nodes);
    return bench.search(tree(BinaryTree.class, node, nodes), "repOK", 0);
  }

  @ParameterizedTest
  @CsvSource({"8, 1430", "9, 4862"})
  void searchTrees(int nodes, long structures) {
    ClassShape node = bench.objects(OrderedTree.Node.class, nodes);
    set(node, "key", ints(0, nodes - 1));
    Search search = bench.search(tree(OrderedTree.class, node, nodes), "isSearchTree", 0);
    assertThat(count(search)).isEqualTo(structures);
  }

  @ParameterizedTest
  @CsvSource({"7, 35", "10, 260", "11, 586"})
  void redBlackTrees(int nodes, long structures) {
    ClassShape node = bench.objects(OrderedTree.Node.class, nodes);
    set(node, "key", ints(0, nodes - 1));
    set(node, "red", new Domain("colours").add(Scalar.BOOLEAN.upTo(1)));
    Search search = bench.search(tree(OrderedTree.class, node, nodes), "isRedBlack", 1);
    assertThat(count(search)).isEqualTo(structures);
  }

  private ClassShape tree(Class<?> type, ClassShape node, int nodes) {
    set(node, "left", nullOr(node));
    set(node, "right", nullOr(node));
    ClassShape tree = bench.objects(type, 1);
    set(tree, "root", nullOr(node));
    set(tree, "size", ints(nodes, nodes));
    return tree;
  }

  @ParameterizedTest
  @CsvSource({"6, 13139", "7, 117562", "8, 1005075"})
  void heaps(int n, long structures) {
    ClassShape heap = bench.objects(MaxHeap.class, 1);
    set(heap, "size", ints(0, n));
    set(
        heap,
        "cells",
        new Domain("arrays").add(new ArrayShape(Integer[].class, ints(0, n).allowNull(), false)));
    assertThat(count(bench.search(heap, "repOK", n))).isEqualTo(structures);
  }

  @Test
  void aSlowPredicateLosesNoStructureToTheBudgetThatStopsItsLoops() {
    ClassShape node = bench.objects(Slow.Node.class, 4);
    set(node, "next", nullOr(node));
    ClassShape list = bench.objects(Slow.class, 1);
    set(list, "head", nullOr(node));
    assertThat(count(bench.search(list, "repOK", 0))).isEqualTo(5);
  }
}
