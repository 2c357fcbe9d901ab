package dev.korat.plugin;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.korat.Finitization;
import dev.korat.plugin.fork.WorkerJvm;
import dev.korat.plugin.generate.Limits;
import dev.korat.plugin.generate.Settings;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Bounds that no heap could hold. */
class TooLargeTest {
  private static final String GRID =
      """
      public class Grid {
        //@ ensures true;
        static void fill(int[][] cells) {}
      }
      """;
  private static final String BOUNDS =
      """
      import dev.korat.*;

      class GridFinitization {
        static Finitization<Grid> grid(int scope) {
          Values<Integer> side = Values.of(10_000);
          return Finitization.of(Grid.class)
              .parameter("fill", "cells", Values.sequences(side, Values.lengths(side)));
        }
      }
      """;

  private static final Path ENGINE = Path.of(WorkerJvm.location(Finitization.class));

  @TempDir Path folder;

  private static Settings settings(Limits limits) {
    return new Settings(List.of(), List.of(), limits, List.of(), 1, false, List.of("-Xmx200m"));
  }

  @Test
  void aScopeIsRefusedBeforeAnySearch() throws Exception {
    Workspace module = new Workspace(folder).add("Grid.java", GRID);
    assertThatThrownBy(() -> module.generate(settings(new Limits(1_000_000, null, null))))
        .hasMessageContainingAll("too large to allocate", "at most 10000");
  }

  @Test
  void lengthsThatMultiplyAreRefusedWithAdvice() throws Exception {
    Workspace module =
        new Workspace(folder, "25", List.of(ENGINE))
            .add("Grid.java", GRID)
            .addTest("GridFinitization.java", BOUNDS);
    assertThatThrownBy(() -> module.generate(settings(Limits.NONE)))
        .hasMessageContainingAll("Grid.fill", "too large to allocate", "Lower the scope");
  }
}
