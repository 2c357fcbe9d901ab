package dev.korat.jml.syntax;

import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Position;
import dev.korat.jml.api.Problem;
import dev.korat.jml.api.Unchecked;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** What the front end has to say about a module's JML, each thing once. */
public final class Findings {
  private static final int MAX_SHOWN = 400;
  private static final Comparator<Clause> BY_PLACE =
      Comparator.comparing(
          Clause::position,
          Comparator.comparing(Position::file)
              .thenComparingInt(Position::line)
              .thenComparingInt(Position::column));

  private final SortedMap<Clause, Problem> errors = new TreeMap<>(BY_PLACE);
  private final SortedMap<Clause, Problem> warnings = new TreeMap<>(BY_PLACE);
  private final SortedMap<Clause, Unchecked> unchecked = new TreeMap<>(BY_PLACE);
  private final Set<JmlClause> checked = new HashSet<>();

  public void error(Problem error) {
    String text = error.clause().text();
    String shown = text.length() > MAX_SHOWN ? text.substring(0, MAX_SHOWN) + "..." : text;
    errors.putIfAbsent(
        error.clause(), new Problem(new Clause(shown, error.clause().position()), error.message()));
  }

  public void warn(Problem warning) {
    warnings.putIfAbsent(warning.clause(), warning);
  }

  public Unchecked unchecked(Clause clause, String reason) {
    Unchecked entry = new Unchecked(clause, reason);
    unchecked.putIfAbsent(clause, entry);
    return entry;
  }

  /** Notes that some contract evaluates a clause. */
  public void markChecked(JmlClause clause) {
    checked.add(clause);
  }

  public boolean isChecked(JmlClause clause) {
    return checked.contains(clause);
  }

  public List<Unchecked> unchecked() {
    return List.copyOf(unchecked.values());
  }

  public List<Problem> errors() {
    return List.copyOf(errors.values());
  }

  public List<Problem> warnings() {
    return List.copyOf(warnings.values());
  }
}
