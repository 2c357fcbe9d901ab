package dev.korat.engine.search;

import static dev.korat.engine.Bench.count;
import static dev.korat.engine.Bench.ints;
import static dev.korat.engine.Bench.nullOr;
import static dev.korat.engine.Bench.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.engine.Bench;
import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.subjects.OrderedTree;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What resuming does beyond giving the same structures, which {@link DifferentialTest} shows. */
class ResumingTest {
  private static final int NODES = 5;

  private static Search search(Bench bench, String clauses) {
    ClassShape node = bench.objects(OrderedTree.Node.class, NODES);
    set(node, "left", nullOr(node));
    set(node, "right", nullOr(node));
    set(node, "key", ints(0, NODES - 1));
    ClassShape tree = bench.objects(OrderedTree.class, 1);
    set(tree, "root", nullOr(node));
    set(tree, "size", ints(NODES, NODES));
    return bench.search(tree, clauses, 0);
  }

  private static Bench resuming() {
    Bench bench = new Bench();
    bench.resuming = true;
    return bench;
  }

  @Test
  void onePredicateSeesTheSameCandidatesEitherWay() {
    Search rerun = search(new Bench(), "isSearchTree");
    Search resumed = search(resuming(), "isSearchTree");
    assertThat(count(resumed)).isEqualTo(count(rerun)).isEqualTo(42);
    assertThat(resumed.candidates()).isEqualTo(rerun.candidates());
  }

  @Test
  void theOrderOfClausesChangesNothingEvenIfOneLoopsOnCycles() {
    Set<Long> candidates = new HashSet<>();
    for (String clauses :
        List.of(
            "isAcyclic hasSize hasOrder",
            "hasSize hasOrder isAcyclic",
            "hasOrder hasSize isAcyclic")) {
      Bench bench = resuming();
      Search search = search(bench, clauses);
      assertThat(count(search)).isEqualTo(42);
      assertThat(bench.validity.strategy()).contains("side by side");
      candidates.add(search.candidates());
    }
    assertThat(candidates).hasSize(1);
  }

  @Test
  void saysWhyItFellBack() {
    Bench bench = resuming();
    assertThat(count(search(bench, "isSearchTreeUnlessItThrows"))).isEqualTo(42);
    assertThat(bench.validity.strategy())
        .startsWith("re-ran")
        .contains("isSearchTreeUnlessItThrows has a try");
  }
}
