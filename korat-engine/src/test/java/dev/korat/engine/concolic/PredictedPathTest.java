package dev.korat.engine.concolic;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.korat.engine.Bench;
import dev.korat.engine.finitization.ArrayShape;
import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Domain;
import dev.korat.engine.finitization.Part;
import dev.korat.engine.finitization.Roots;
import dev.korat.engine.finitization.Scalar;
import dev.korat.engine.instrument.Program;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Api;
import dev.korat.engine.model.Bounds;
import dev.korat.engine.model.TargetSpec;
import dev.korat.engine.replay.Replay;
import dev.korat.engine.search.TestCases;
import dev.korat.engine.symbolic.Term;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the shadows, the terms and Z3 against the JVM, on programs that nobody has looked at. */
class PredictedPathTest {
  private static final int PROGRAMS = 40;
  private static final int QUERIES = 40;
  private static final int LONGEST_FOLLOWED = 256;

  @Test
  void everySolvedInputTakesThePathThatWasPredicted(@TempDir Path folder) throws Exception {
    List<String> arguments = new ArrayList<>(List.of("-d", folder.toString()));
    for (int seed = 0; seed < PROGRAMS; seed++) {
      Path file = folder.resolve("P" + seed + ".java");
      arguments.add(Files.writeString(file, new RandomProgram(seed).source("P" + seed)).toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();

    int solved = 0;
    try (Program program = new Program(folder.resolve("none"), List.of(folder), List.of());
        URLClassLoader plain = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      Sandbox sandbox = program.shadowed().newSandbox();
      for (int seed = 0; seed < PROGRAMS; seed++) {
        solved += explore(plain.loadClass("P" + seed), sandbox);
      }
    }
    assertThat(solved).isGreaterThan(10 * PROGRAMS);
  }

  private static int explore(Class<?> plain, Sandbox sandbox) throws Exception {
    String name = plain.getName();
    var target =
        new TargetSpec(
            0,
            name,
            name,
            "run",
            "",
            name,
            "run",
            List.of(),
            List.of(),
            0,
            new Bounds(null, 0, 0),
            false,
            false);
    Tracer tracer = new Tracer(sandbox, Api::of);
    Frontier frontier = new Frontier();
    frontier.add(tracer.ofTarget(target, zeros(), true, 0), 0);
    Map<Long, String> logs = new HashMap<>();
    int solved = 0;
    try (Solver solver = new Solver(QUERIES)) {
      for (Flip flip = frontier.next();
          flip != null && solver.hasBudget();
          flip = frontier.next()) {
        Map<Term, Long> values = solver.solve(flip.query()).values();
        if (values != null) {
          Part input =
              flip.trace()
                  .variables()
                  .with(solved++ % 8 == 0 ? solver.smallest(flip.query(), false) : values);
          Trace trace = tracer.ofTarget(target, input, true, flip.expected());
          String log = logOf(plain, input);
          String where = name + " with " + TestCases.of(input);

          assertThat(tracer.failure()).as(where).isNull();
          assertThat(flip.isFollowedBy(trace)).as(where).isTrue();
          // Each term had the value that the JVM computed, or the run would be lossy.
          assertThat(trace.isExact() || ((Part) input.slots().get(7)).length() > LONGEST_FOLLOWED)
              .as(where)
              .isTrue();
          assertThat(requireNonNull(sandbox.type(name).getField("LOG").get(null)))
              .as(where)
              .hasToString(log);
          assertThat(logs.computeIfAbsent(trace.tracker().decisions.trail(), key -> log))
              .as(where)
              .isEqualTo(log);
          frontier.add(trace, 0);
        }
      }
    }
    return solved;
  }

  private static Part zeros() {
    List<Constant> values =
        Stream.of(
                Scalar.INT,
                Scalar.INT,
                Scalar.LONG,
                Scalar.SHORT,
                Scalar.BYTE,
                Scalar.CHAR,
                Scalar.BOOLEAN)
            .map(type -> type.constant(0, 0))
            .toList();
    Part input = new Part(new Roots(Collections.nCopies(values.size() + 1, new Domain("any"))));
    input.slots().addAll(values);
    input.slots().add(new Part(new ArrayShape(int[].class, Bench.ints(0, 0), false)));
    return input;
  }

  private static String logOf(Class<?> plain, Part input) throws ReflectiveOperationException {
    Object[] inputs = new Replay(plain.getClassLoader()).inputs(TestCases.of(input)).toArray();
    Stream.of(plain.getMethods())
        .filter(method -> method.getName().equals("run"))
        .findFirst()
        .orElseThrow()
        .invoke(null, inputs);
    return String.valueOf(plain.getField("LOG").get(null));
  }
}
