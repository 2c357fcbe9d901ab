package mixed;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.korat.Structures;
import org.junit.jupiter.api.Test;

class StreamTest {
  @Test
  void noRankingIsLargerThanTheScope() {
    int scope = Integer.getInteger("scope");
    assertTrue(Structures.of(Ranking.class).predicate("isOrdered").scope(scope).stream().allMatch(each -> each.size() <= scope));
  }
}
