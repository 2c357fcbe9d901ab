package dev.korat.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DescribeTest {
  static final class Node {
    int key;
    Node next;

    Node(int key, Node next) {
      this.key = key;
      this.next = next;
    }

    @Override
    public String toString() {
      throw new AssertionError("The user's code must not run");
    }
  }

  @Test
  void leavesOutNullFieldsAndLabelsWhatIsShared() {
    Node ring = new Node(1, null);
    ring.next = new Node(2, ring);

    assertThat(
            Describe.inputs(
                new String[] {"a", "b", "c"}, new Object[] {ring, ring.next, new Node(3, null)}))
        .isEqualTo("a = Node#1{key=1, next=Node#2{key=2, next=#1}}, b = #2, c = Node{key=3}");
  }

  @Test
  void showsValuesAsTheyWouldBeTyped() {
    Object[] values = {
      "a\"\n\ud800",
      '\'',
      1.5,
      new int[][] {{1}, null},
      TimeUnit.DAYS,
      Map.of("k", List.of(1)),
      Optional.of(2),
      new Object(),
      (Runnable) () -> {}
    };

    assertThat(Describe.value(values))
        .isEqualTo(
            "[\"a\\\"\\n\\ud800\", '\\'', 1.5, [[1], null], DAYS, {\"k\"=[1]}, Optional[2], Object, <object>]");
  }

  @Test
  void doesNotDependOnIdentityHashes() {
    Set<Node> set = new HashSet<>();
    IntStream.range(0, 4).forEach(key -> set.add(new Node(key, null)));

    assertThat(Describe.value(set))
        .isEqualTo("[Node{key=0}, Node{key=1}, Node{key=2}, Node{key=3}]");
    assertThat(Describe.thrown(new IllegalStateException("bad java.lang.Object@1b6d3586")))
        .isEqualTo("java.lang.IllegalStateException: bad java.lang.Object");
  }

  @Test
  void isBounded() {
    Node chain = null;
    for (int key = 0; key < 100_000; key++) {
      chain = new Node(key, chain);
    }

    assertThat(Describe.value(new Object[] {chain, new int[100_000], "x".repeat(100_000)}))
        .hasSizeLessThan(2100);
  }
}
