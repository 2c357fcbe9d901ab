package dev.korat.plugin.report;

import dev.korat.engine.model.Origins;
import dev.korat.engine.model.TargetResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Gathers, for each class, what the results of all targets say about where its objects come from.
 */
public final class ClassReports {
  private static final Comparator<Origins.Walked> REACH =
      Comparator.comparingInt(Origins.Walked::scope).thenComparingLong(Origins.Walked::sequences);

  private final Map<String, Gathered> classes = new TreeMap<>();

  private static final class Gathered {
    final Set<Built> built = new LinkedHashSet<>();
    final List<String> notes = new ArrayList<>();
    Origins.@Nullable Walked walked;
    Origins.@Nullable Compared compared;

    void add(Origins.@Nullable Walked other) {
      if (other != null && (walked == null || REACH.compare(other, walked) > 0)) {
        walked =
            new Origins.Walked(
                other.scope(),
                other.states(),
                other.shapes(),
                other.symbolicStates(),
                other.sequences(),
                other.longest(),
                TargetReport.rounded(other.seconds()),
                other.leftOut());
      }
    }
  }

  public void add(Origins origins) {
    for (Origins.Built built : origins.classes()) {
      of(built.className()).built.add(Built.of(built));
      of(built.className()).add(built.walked());
    }
  }

  /** To be called after the targets. It builds both ways, so their ways are the ones to report. */
  public void addCrossCheck(String className, TargetResult result) {
    for (Origins.Built built : result.origins().classes()) {
      Gathered known = of(built.className());
      if (known.built.isEmpty()) {
        known.built.add(Built.of(built));
      }
      known.add(built.walked());
      if (built.compared() != null) {
        known.compared = built.compared();
      }
    }
    if (result.untested() != null) {
      of(className)
          .notes
          .add("its invariants were not compared with sequences of calls: " + result.untested());
    }
    result.notes().forEach(note -> of(className).notes.add(note));
  }

  public List<ClassReport> all() {
    List<ClassReport> reports = new ArrayList<>();
    classes.forEach((name, known) ->
        reports.add(
            new ClassReport(
                name,
                List.copyOf(known.built),
                known.walked,
                known.compared,
                List.copyOf(known.notes))));
    return reports;
  }

  private Gathered of(String className) {
    return classes.computeIfAbsent(className, name -> new Gathered());
  }
}
