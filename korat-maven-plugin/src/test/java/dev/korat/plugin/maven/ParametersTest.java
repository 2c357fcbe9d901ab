package dev.korat.plugin.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.engine.model.Shard;
import dev.korat.plugin.generate.GenerationFailure;
import java.util.List;
import org.junit.jupiter.api.Test;

class ParametersTest {
  @Test
  void rejoinsAPatternThatMavenSplitAtAComma() {
    assertThat(Parameters.patterns(List.of("a.*", "Tree#put(int", "int)", " Heap")))
        .containsExactly("a.*", "Tree#put(int,int)", "Heap");
  }

  @Test
  void splitsJvmArgsLikeAShell() throws GenerationFailure {
    assertThat(Parameters.jvmArgs("-Xmx1g\n  \"-Dname=two words\""))
        .containsExactly("-Xmx1g", "-Dname=two words");
    assertThat(Parameters.jvmArgs(null)).isEmpty();
    assertThatThrownBy(() -> Parameters.jvmArgs("\"open")).hasMessageContaining("jvmArgs");
  }

  @Test
  void readsAShardThatIsNumberedFromOne() throws GenerationFailure {
    assertThat(Parameters.shard("3/16")).isEqualTo(new Shard(3, 16));
    assertThat(Parameters.shard(null)).isNull();
    for (String wrong : List.of("0/16", "17/16", "3", "", "1/99999999999")) {
      assertThatThrownBy(() -> Parameters.shard(wrong)).hasMessageContaining("like 3/16");
    }
  }
}
