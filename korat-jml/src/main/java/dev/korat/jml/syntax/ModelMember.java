package dev.korat.jml.syntax;

import dev.korat.jml.api.Clause;
import dev.korat.jml.syntax.Node.Variable;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A field or method that is declared in a JML comment.
 *
 * @param variable its name, and its type or result type
 * @param parameters null for a field
 * @param obstacle why it cannot be run, if its syntax alone shows that
 */
public record ModelMember(
    Clause typed,
    Set<String> modifiers,
    Node typeParameters,
    Variable variable,
    @Nullable List<Variable> parameters,
    @Nullable Node body,
    List<SpecCase> cases,
    @Nullable String obstacle) {

  public String name() {
    return variable.name().text();
  }

  public boolean isGhost() {
    return modifiers.contains("ghost");
  }
}
