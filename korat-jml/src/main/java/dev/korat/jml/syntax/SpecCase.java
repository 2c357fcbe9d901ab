package dev.korat.jml.syntax;

import dev.korat.jml.api.Clause;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One case of a method's specification, with nested cases multiplied out.
 *
 * @param inherited false for a {@code code} case, which does not bind overriding methods
 * @param heading the behaviour keyword, if there is one
 * @param first the first clause that the case does not share with the others of its group
 */
public record SpecCase(
    Behavior behavior,
    boolean inherited,
    @Nullable Clause heading,
    Clause first,
    List<JmlClause> clauses) {
  /** How a call may end. */
  public enum Behavior {
    ANY,
    NORMAL,
    EXCEPTIONAL
  }

  public List<JmlClause> clauses(JmlClause.Kind kind) {
    return clauses.stream().filter(clause -> clause.kind() == kind).toList();
  }
}
