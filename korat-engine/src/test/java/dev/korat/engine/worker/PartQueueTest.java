package dev.korat.engine.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.engine.model.Cuts;
import dev.korat.engine.model.PartRunner;
import dev.korat.engine.model.Shard;
import dev.korat.engine.model.Tally;
import dev.korat.engine.model.TargetResult;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PartQueueTest {
  private static final Cuts THREE_PARTS = new Cuts(List.of(new int[] {1}, new int[] {2}), 0);
  private static final Tally ONE_INPUT =
      new Tally(
          new TargetResult.Counts(1, 0, 1, 0, 0, 0), List.of(), List.of(), -1, null, false, false);

  private final PartQueue queue = new PartQueue(Shard.ALL, null);
  private final Runner lead = new Runner();
  private final Runner helper = new Runner();

  private static final class Runner implements PartRunner {
    boolean hasty;

    @Override
    public Cuts split(int mostParts) {
      return THREE_PARTS;
    }

    @Override
    public Tally run(int part) {
      return ONE_INPUT;
    }

    @Override
    public boolean wasHasty() {
      boolean answer = hasty;
      hasty = false;
      return answer;
    }

    @Override
    public long pulse() {
      return 0;
    }
  }

  @Test
  void thePartsThatTheLeadRanAheadAreNotHandedOut() throws InterruptedException {
    queue.fill(THREE_PARTS, List.of(), 2);
    queue.finishTaken(lead, ONE_INPUT);

    assertThat(drain(lead)).containsExactly(2);
    assertThat(queue.progress().isDone(Shard.ALL)).isTrue();
  }

  @Test
  void aPartThatIsGivenBackIsRunByAnother() throws InterruptedException {
    queue.fill(THREE_PARTS, List.of(), 0);
    queue.giveBack(helper, queue.take(helper));

    assertThat(drain(lead)).containsExactlyInAnyOrder(0, 1, 2);
  }

  @Test
  void afterHasteOneRunnerDoesAllAgainAndNoOtherCounts() throws InterruptedException {
    queue.fill(THREE_PARTS, List.of(), 0);
    queue.finish(lead, queue.take(lead), ONE_INPUT);
    int underWay = queue.take(lead);
    helper.hasty = true;
    queue.finish(helper, queue.take(helper), ONE_INPUT);
    queue.finish(lead, underWay, ONE_INPUT);

    assertThat(drain(helper)).containsExactlyInAnyOrder(0, 1, 2);
    assertThat(queue.take(lead)).isNull();
    assertThat(queue.progress().tally().counts().inputs()).isEqualTo(3);
    assertThat(queue.progress().repeated()).isTrue();
  }

  @Test
  void aRunnerWithOtherCutsCannotTakePart() throws InterruptedException {
    queue.fill(THREE_PARTS, List.of(), 0);

    assertThat(queue.isOf(THREE_PARTS)).isTrue();
    assertThat(queue.isOf(new Cuts(List.of(new int[] {1}, new int[] {3}), 0))).isFalse();
  }

  private List<Integer> drain(Runner runner) throws InterruptedException {
    List<Integer> parts = new ArrayList<>();
    for (Integer part = queue.take(runner); part != null; part = queue.take(runner)) {
      queue.finish(runner, part, runner.run(part));
      parts.add(part);
    }
    return parts;
  }
}
