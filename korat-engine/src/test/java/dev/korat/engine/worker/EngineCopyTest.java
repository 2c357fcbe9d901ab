package dev.korat.engine.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.engine.Bench;
import dev.korat.engine.model.Cuts;
import dev.korat.engine.model.Enumeration;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.PartRunner;
import dev.korat.engine.subjects.MaxHeap;
import java.util.List;
import org.junit.jupiter.api.Test;

class EngineCopyTest {
  @Test
  void aCopyCutsAndCountsAsTheOriginalDoes() throws ReflectiveOperationException {
    var module =
        new Job.Module(
            ".", "none", List.of(Bench.CLASSES.toString()), List.of(), List.of(), List.of());
    var query = new Enumeration.Query(MaxHeap.class.getName(), null, List.of(), 6, null, List.of());
    var request = new Enumeration(module, query, null, Long.MAX_VALUE, 2);
    PartRunner original = EngineCopy.open(request);

    PartRunner copy = EngineCopy.runnerFor(request);

    assertThat(copy.getClass()).isNotEqualTo(original.getClass());
    Cuts cuts = copy.split(16);
    assertThat(cuts.parts()).isGreaterThan(1);
    assertThat(cuts.fingerprint()).isEqualTo(original.split(16).fingerprint());
    assertThat(copy.run(1)).isEqualTo(original.run(1));
  }
}
