package dev.korat.engine.search;

import static dev.korat.engine.Bench.ints;
import static dev.korat.engine.Bench.nullOr;
import static dev.korat.engine.Bench.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.engine.Bench;
import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.finitization.Domain;
import dev.korat.engine.finitization.Extent;
import dev.korat.engine.finitization.Roots;
import dev.korat.engine.finitization.Scalar;
import dev.korat.engine.model.TestCase;
import dev.korat.engine.subjects.OrderedTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However a search is cut, its parts in order are the search itself. */
class SplitTest {
  private final Bench bench = new Bench();
  private final Roots roots = trees(5);

  private record Visit(List<TestCase> inputs, long candidates) {}

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void thePilotsPartsAddUpToTheSearch(boolean resuming) {
    link(resuming);
    Split split = Pilot.split(this::candidate, bench.validity, 100);

    assertThat(split.cuts().parts()).isGreaterThan(2);
    assertThat(visit(split)).isEqualTo(visit(Split.WHOLE));
  }

  @ParameterizedTest
  @CsvSource({"1, false", "2, false", "3, true", "4, true"})
  void soDoThePartsBetweenAnyCuts(int seed, boolean resuming) {
    link(resuming);
    Random random = new Random(seed);
    Set<int[]> cuts = new TreeSet<>(Arrays::compare);
    while (cuts.size() < 300) {
      int[] path = random.ints(1 + random.nextInt(16), 0, 3).toArray();
      path[0] = 1;
      path[path.length - 1] = 1 + random.nextInt(3);
      cuts.add(path);
    }

    Visit whole = visit(Split.WHOLE);
    assertThat(whole.inputs()).hasSizeGreaterThan(1_000);
    assertThat(visit(new Split(List.copyOf(cuts), Set.of()))).isEqualTo(whole);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5})
  void aSearchThatIsUnderWayCanLeaveItsLaterPartsToOthers(int callsBeforeTheCut) {
    link(true);
    Visit whole = visit(Split.WHOLE);
    Split split = Pilot.split(this::candidate, bench.validity, 100);
    Candidate candidate = candidate();
    Range range = Split.WHOLE.range(0, bench.validity);
    AtomicInteger calls = new AtomicInteger();
    AtomicInteger taken = new AtomicInteger();
    Runnable cut =
        () -> {
          if (calls.incrementAndGet() == callsBeforeTheCut) {
            taken.set(range.endAtNext(split.cuts(), candidate));
          }
        };

    long inputs = count(candidate, range, cut);
    long candidates = range.candidates();
    for (int part = taken.get(); part < split.cuts().parts(); part++) {
      Range later = split.range(part, bench.validity);
      inputs += count(candidate(), later, null);
      candidates += later.candidates();
    }

    assertThat(taken.get()).isStrictlyBetween(0, split.cuts().parts());
    assertThat(inputs).isEqualTo(whole.inputs().size());
    assertThat(candidates).isEqualTo(whole.candidates());
  }

  private long count(Candidate candidate, Range range, Runnable watcher) {
    Search search = new Search(candidate, bench.validity, bench.sandbox.monitor());
    return Bench.count(search.restrict(range).watch(watcher).counting()) + search.counted();
  }

  private void link(boolean resuming) {
    bench.resuming = resuming;
    bench.link(OrderedTree.class, "isSearchTree");
  }

  private Visit visit(Split split) {
    Validity validity = bench.validity;
    List<TestCase> inputs = new ArrayList<>();
    long candidates = 0;
    for (int part = 0; part < split.cuts().parts(); part++) {
      Candidate candidate = candidate();
      Range range = split.range(part, validity);
      Search search = new Search(candidate, validity, bench.sandbox.monitor()).restrict(range);
      while (search.next()) {
        inputs.add(TestCases.of(Parts.capture(candidate)));
      }
      candidates += range.candidates();
    }
    return new Visit(inputs, candidates);
  }

  private Candidate candidate() {
    return new Candidate(roots, Extent.of(1), bench.sandbox.monitor());
  }

  /** The predicate does not read the colours, so completion makes choices too. */
  private Roots trees(int nodes) {
    ClassShape node = bench.objects(OrderedTree.Node.class, nodes);
    set(node, "left", nullOr(node));
    set(node, "right", nullOr(node));
    set(node, "key", ints(0, nodes - 1));
    set(node, "red", new Domain("colours").add(Scalar.BOOLEAN.upTo(1)));
    ClassShape tree = bench.objects(OrderedTree.class, 1);
    set(tree, "root", nullOr(node));
    set(tree, "size", ints(0, nodes));
    return new Roots(List.of(new Domain("this").add(tree)));
  }
}
