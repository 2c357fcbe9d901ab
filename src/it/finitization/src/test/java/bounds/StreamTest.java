package bounds;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.korat.Structures;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StreamTest {

  static Stream<Tree> trees() {
    return Structures.of(Tree.class).arguments(3).stream();
  }

  @ParameterizedTest
  @MethodSource("trees")
  void mirroringKeepsATreeValid(Tree tree) {
    tree.mirror();
    assertTrue(tree.repOK());
  }

  /** Surefire's heap is 64 MB here. There are 9,694,845 such trees, so the stream must be lazy. */
  @Test
  void structuresAreMadeOneAtATime() {
    Stream<Tree> trees = Structures.of(Tree.class).arguments(15).stream().limit(100_000);
    assertEquals(100_000, trees.filter(tree -> tree.size == 15 && tree.repOK()).count());
  }
}
