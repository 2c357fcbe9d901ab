package dev.korat.engine.worker;

import dev.korat.engine.explore.Enumerator;
import dev.korat.engine.finitization.Declarations;
import dev.korat.engine.instrument.Sandbox;
import dev.korat.engine.model.Enumeration;
import dev.korat.engine.oracle.Oracle;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Counts, and on request prints, the structures of one query. */
final class EnumerationRunner {
  private EnumerationRunner() {}

  static Enumeration.Result run(Enumeration request, Loaded code) throws IOException {
    long start = System.nanoTime();
    Sandbox sandbox = code.newSandbox();
    Declarations bounds = code.finitizations.forQuery(sandbox, request.query());
    String file = request.printTo();
    OpenQuery query =
        OpenQuery.open(
            code,
            sandbox,
            request.query(),
            bounds,
            file == null ? OpenQuery.Use.COUNT : OpenQuery.Use.PRINT);
    Enumerator enumerator = query.enumerator();
    boolean more = true;
    try (Writer out = file == null ? Writer.nullWriter() : Files.newBufferedWriter(Path.of(file))) {
      while (more && enumerator.structures() < request.limit()) {
        more = enumerator.next();
        if (more && file != null) {
          out.append(Printer.print(enumerator.current().slots().get(0))).append('\n');
        }
      }
    }
    Oracle.refuseHarm(sandbox.monitor());
    return new Enumeration.Result(
        query.predicate(),
        query.scope(),
        !more,
        enumerator.counts(),
        enumerator.notes(),
        (System.nanoTime() - start) / 1e9);
  }
}
