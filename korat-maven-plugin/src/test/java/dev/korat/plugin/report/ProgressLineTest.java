package dev.korat.plugin.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.engine.model.Progress;
import dev.korat.engine.model.Shard;
import dev.korat.engine.model.Tally;
import dev.korat.engine.model.TargetResult;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
  @Test
  void givesTheShareOfTheShardsOwnPartsTheRateAndTheTimeLeft() {
    var tally =
        new Tally(
            new TargetResult.Counts(2_600_000, 0, 0, 0, 0, 0),
            List.of(),
            List.of(),
            -1,
            null,
            false,
            false);
    var progress = new Progress(0, 16, List.of(3, 9), tally, false, false, null, List.of(), 1_300);

    assertThat(ProgressLine.of("Tree.remove(int)", progress, new Shard(1, 2)))
        .isEqualTo("Tree.remove(int): 25%, 2,000 inputs/s, 1:05:00 left");
  }
}
