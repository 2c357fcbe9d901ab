package dev.korat.engine.worker;

import dev.korat.engine.explore.Enumerator;
import dev.korat.engine.finitization.Declarations;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Enumeration;
import dev.korat.engine.model.Progress;
import dev.korat.engine.model.Shard;
import dev.korat.engine.model.Tally;
import dev.korat.engine.replay.Printer;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Counts, and on request prints, the structures of one query. */
final class EnumerationRunner {

  private static final int PARTS_PER_THREAD = 256;

  private EnumerationRunner() {}

  static Enumeration.Result run(Enumeration request, Loaded code)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    // Printing and a limit need the structures in their order.
    if (request.threads() > 1 && request.printTo() == null && request.limit() == Long.MAX_VALUE) {
      OpenQuery query = open(request, code, code.newSandbox());
      Progress done =
          new SplitSearch(request, PARTS_PER_THREAD * request.threads(), Shard.ALL, null)
              .runAhead(query.enumerator().sweep(), request.threads());
      Tally tally = done.tally();
      if (!tally.overlaps()) {

        List<String> notes =
            Enumerator.notes(done.notes(), tally.counts().undefined(), tally.thrown());
        return new Enumeration.Result(
            query.predicate(),
            query.scope(),
            true,
            tally.counts(),
            notes,
            secondsSince(start),
            query.enumerator().gallery());
      }
    }
    return inOrder(request, code, start);
  }

  static OpenQuery open(Enumeration request, Loaded code, Sandbox sandbox) {
    Declarations bounds = code.finitizations.forQuery(sandbox, request.query());
    OpenQuery.Use use = request.printTo() == null ? OpenQuery.Use.COUNT : OpenQuery.Use.PRINT;
    return OpenQuery.open(code, sandbox, request.query(), bounds, use);
  }

  private static Enumeration.Result inOrder(Enumeration request, Loaded code, long start)
      throws IOException {
    Sandbox sandbox = code.newSandbox();
    OpenQuery query = open(request, code, sandbox);
    String file = request.printTo();
    Enumerator enumerator = query.enumerator();
    boolean more = file != null || request.limit() < Long.MAX_VALUE;
    if (!more) {
      enumerator.countAll();
    }
    try (Writer out = file == null ? Writer.nullWriter() : Files.newBufferedWriter(Path.of(file))) {
      while (more && enumerator.structures() < request.limit()) {
        more = enumerator.next();
        if (more && file != null) {
          out.append(Printer.print(enumerator.current().slots().get(0))).append('\n');
        }
      }
    }
    sandbox.monitor().refuseIfHalted();
    return new Enumeration.Result(
        query.predicate(),
        query.scope(),
        !more,
        enumerator.counts(),
        enumerator.notes(),
        secondsSince(start),
        enumerator.gallery());
  }

  private static double secondsSince(long start) {
    return (System.nanoTime() - start) / 1e9;
  }
}
