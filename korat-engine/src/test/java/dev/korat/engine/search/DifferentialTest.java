package dev.korat.engine.search;

import static dev.korat.engine.Bench.ints;
import static dev.korat.engine.Bench.nullOr;
import static dev.korat.engine.Bench.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.engine.Bench;
import dev.korat.engine.finitization.ArrayShape;
import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.finitization.Domain;
import dev.korat.engine.subjects.Graph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compares both strategies of the search with trying every assignment on the uninstrumented
 * classes.
 */
class DifferentialTest {
  private static final int NODES = 2;
  private static final int[][] ARRAYS = {{}, {0}, {1}, {0, 0}, {0, 1}, {1, 0}, {1, 1}};

  /** Each test by itself, then seeded mixtures of two to four. */
  static Stream<int[]> formulas() {
    Random random = new Random(2002);
    Stream<int[]> alone = IntStream.range(0, Graph.TESTS).mapToObj(test -> new int[] {0, test, 1});
    Supplier<int[]> mixture =
        () ->
            IntStream.range(0, 2 + random.nextInt(3))
                .flatMap(i ->
                    IntStream.of(
                        i == 0 ? 0 : random.nextInt(2),
                        random.nextInt(Graph.TESTS),
                        random.nextInt(2)))
                .toArray();
    return Stream.concat(alone, Stream.generate(mixture).limit(100));
  }

  @ParameterizedTest
  @MethodSource("formulas")
  void findsEachValidStructureOnce(int[] formula) throws ReflectiveOperationException {
    Set<String> expected = bruteForce(formula);
    if (formula.length == 3) {
      assertThat(expected).isNotEmpty().hasSizeLessThan(bruteForce(new int[0]).size());
    }
    assertThat(forms(formula, false))
        .doesNotHaveDuplicates()
        .containsExactlyInAnyOrderElementsOf(expected);
    assertThat(forms(formula, true)).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(search(formula, true, Bench::testCase))
        .containsExactlyInAnyOrderElementsOf(search(formula, false, Bench::testCase));
  }

  @ParameterizedTest
  @MethodSource("formulas")
  void countsAsManyAsItVisits(int[] formula) throws ReflectiveOperationException {
    Search visiting = search(new Bench(), formula, true);
    Search counting = search(new Bench(), formula, true).counting();

    long stops = Bench.count(counting);

    assertThat(stops + counting.counted()).isEqualTo(Bench.count(visiting));
    assertThat(counting.candidates()).isEqualTo(visiting.candidates());
  }

  private interface Reading<T> {
    T of(Bench bench) throws ReflectiveOperationException;
  }

  private static List<String> forms(int[] formula, boolean resuming)
      throws ReflectiveOperationException {
    return search(
        formula,
        resuming,
        bench ->
            (String) bench.load(Graph.class).getMethod("canonicalForm").invoke(bench.current()));
  }

  private static <T> List<T> search(int[] formula, boolean resuming, Reading<T> reading)
      throws ReflectiveOperationException {
    Bench bench = new Bench();
    List<T> found = new ArrayList<>();
    for (Search search = search(bench, formula, resuming); search.next(); ) {
      found.add(reading.of(bench));
    }
    assertThat(bench.validity.strategy()).startsWith(resuming ? "resumed" : "re-ran");
    return found;
  }

  private static Search search(Bench bench, int[] formula, boolean resuming)
      throws ReflectiveOperationException {
    bench.resuming = resuming;
    ClassShape node = bench.objects(Graph.Node.class, NODES);
    set(node, "next", nullOr(node));
    set(node, "value", ints(0, 1));
    ClassShape graph = bench.objects(Graph.class, 1);
    set(graph, "first", nullOr(node));
    set(graph, "second", nullOr(node));
    set(graph, "key", ints(0, 1));
    set(graph, "cells", new Domain("arrays").add(new ArrayShape(int[].class, ints(0, 1), false)));
    graph.type().getField("formula").set(null, formula);
    return bench.search(graph, "repOK", 2);
  }

  private static Set<String> bruteForce(int[] formula) {
    Graph.formula = formula;
    Graph.countLoops = true;
    Set<String> valid = new HashSet<>();
    int assignments =
        (int) (Math.pow(NODES + 1, NODES + 2) * Math.pow(2, NODES + 1) * ARRAYS.length);
    for (int assignment = 0; assignment < assignments; assignment++) {
      Graph graph = build(assignment);
      String form = graph.canonicalForm();
      if (accepts(graph)) {
        valid.add(form);
      }
    }
    return valid;
  }

  private static boolean accepts(Graph graph) {
    try {
      return graph.repOK();
    } catch (RuntimeException e) {
      return false;
    }
  }

  /** Reads the number as digits, one for each field. */
  private static Graph build(int assignment) {
    int[] rest = {assignment};
    IntUnaryOperator digit =
        base -> {
          int value = rest[0] % base;
          rest[0] /= base;
          return value;
        };
    Graph.Node[] nodes = new Graph.Node[NODES + 1];
    Arrays.setAll(nodes, i -> i == NODES ? null : new Graph.Node());
    for (int i = 0; i < NODES; i++) {
      nodes[i].next = nodes[digit.applyAsInt(NODES + 1)];
      nodes[i].value = digit.applyAsInt(2);
    }
    Graph graph = new Graph();
    graph.first = nodes[digit.applyAsInt(NODES + 1)];
    graph.second = nodes[digit.applyAsInt(NODES + 1)];
    graph.key = digit.applyAsInt(2);
    graph.cells = ARRAYS[digit.applyAsInt(ARRAYS.length)].clone();
    return graph;
  }
}
