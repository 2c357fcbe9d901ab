package dev.korat.plugin.page;

import dev.korat.plugin.report.Covered;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Source files as numbered lines. */
final class Listings {
  private static final int CONTEXT = 3;

  private final Path base;
  private final Charset encoding;
  private final Map<String, List<String>> files = new HashMap<>();

  /**
   * One line.
   *
   * @param style its class in the style sheet
   * @param hint says in words what the style shows
   */
  record Line(String number, String text, String style, String hint) {}

  Listings(Path base, Charset encoding) {
    this.base = base;
    this.encoding = encoding;
  }

  /** The lines around a clause; none if its file is not known. */
  List<Line> around(@Nullable String file, int line) {
    List<String> lines = file == null ? List.of() : linesOf(file);
    return IntStream.rangeClosed(
            Math.max(1, line - CONTEXT), Math.min(lines.size(), line + CONTEXT))
        .mapToObj(
            at -> new Line(String.valueOf(at), lines.get(at - 1), at == line ? "broken" : "", ""))
        .toList();
  }

  List<Line> of(Covered.Source source) {
    Map<Integer, Line> marked = new HashMap<>();
    List<String> lines = linesOf(source.file());
    source.covered().forEach(at -> marked.put(at, mark("covered", "")));
    source.missed().forEach(at -> marked.put(at, mark("missed", "not run")));
    for (Covered.Branching line : source.partly()) {
      String hint =
          line.branches() == 0
              ? "partly run"
              : line.coveredBranches() + " of " + line.branches() + " branches";
      marked.put(line.line(), mark("partly", hint));
    }
    return IntStream.rangeClosed(1, lines.size())
        .mapToObj(at -> {
          Line mark = marked.getOrDefault(at, mark("", ""));
          return new Line(String.valueOf(at), lines.get(at - 1), mark.style(), mark.hint());
        })
        .toList();
  }

  private static Line mark(String style, String hint) {
    return new Line("", "", style, hint);
  }

  private List<String> linesOf(String file) {
    return files.computeIfAbsent(
        file,
        name -> {
          try {
            return new String(Files.readAllBytes(base.resolve(name)), encoding).lines().toList();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }
}
