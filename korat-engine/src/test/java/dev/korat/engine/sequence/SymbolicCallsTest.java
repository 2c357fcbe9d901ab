package dev.korat.engine.sequence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.engine.Bench;
import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.concolic.Solver;
import dev.korat.engine.concolic.Tracer;
import dev.korat.engine.finitization.Declarations;
import dev.korat.engine.finitization.Inference;
import dev.korat.engine.finitization.Repertoire;
import dev.korat.engine.finitization.ResolvedType;
import dev.korat.engine.instrument.Program;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Api;
import dev.korat.engine.subjects.KeyTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SymbolicCallsTest {
  /** The loop in remove needs four nodes, and so a fifth call. */
  private static final int CALLS = 5;

  /** All that its comparisons can have: 7 in add, and 15 in remove. */
  private static final int OUTCOMES = 22;

  @Test
  void reachesTheBranchesOfConcreteCallsWithFewerStates() throws IOException {
    try (Program program =
            new Program(Path.of("target", "none"), List.of(Bench.CLASSES), List.of());
        Solver solver = new Solver(5_000)) {
      Walk concrete = walk(program);
      Exhaustive exhaustive = new Exhaustive(concrete);
      exhaustive.run(CALLS);
      Walk symbolic = walk(program);
      var calls =
          new SymbolicCalls(
              symbolic, new Tracer(program.shadowed().newSandbox(), Api::of), solver, 5_000);
      calls.run(CALLS);

      assertThat(symbolic.goals.branches())
          .isEqualTo(concrete.goals.branches())
          .isEqualTo(OUTCOMES);
      // One state for each shape of up to five nodes, against each way to fill it from eight keys.
      // Where the solver is unsure of a subsumption, the state is kept.
      assertThat(calls.states().size()).isBetween(1 + 1 + 2 + 5 + 14 + 42, 70);
      assertThat(exhaustive.states().size()).isEqualTo(1 + 8 + 28 * 2 + 56 * 5 + 70 * 14 + 56 * 42);
    }
  }

  private static Walk walk(Program program) {
    Sandbox sandbox = program.traced().newSandbox();
    Repertoire repertoire =
        new Inference(
                sandbox::type, new ModuleCode(Bench.CLASSES), field -> null, Declarations.NONE)
            .repertoire(ResolvedType.of(sandbox.type(KeyTree.class.getName())), List.of());
    Walk walk = new Walk(repertoire, sandbox, Set.of());
    walk.allow(1_000_000);
    return walk;
  }
}
