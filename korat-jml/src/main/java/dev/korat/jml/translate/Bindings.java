package dev.korat.jml.translate;

import dev.korat.jml.check.TypedClause;
import dev.korat.jml.syntax.JmlClause;
import dev.korat.jml.translate.Locals.Special;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import javax.lang.model.element.Element;

/** Ties the parameters of a clause's probe to the variables of generated code, by position. */
final class Bindings {
  private Bindings() {}

  /**
   * The scope in which to translate a method's clause.
   *
   * @param parameters the keys of the variables that hold the method's parameters
   * @param olds gives the value of an {@code old} declaration
   */
  static Scope bind(
      JmlClause clause,
      List<Object> parameters,
      BiFunction<JmlClause, Scope, Code> olds,
      Scope scope) {
    scope.file().findings.markChecked(clause);
    TypedClause typed = scope.program().probe(clause);
    Map<Element, Function<Scope, Code>> aliases = new HashMap<>();
    Iterator<? extends Element> declared = typed.parameters().iterator();
    parameters.forEach(key -> aliases.put(declared.next(), inner -> inner.variable(key)));
    clause
        .declarations()
        .forEach(old -> aliases.put(declared.next(), inner -> olds.apply(old, inner)));
    if (declared.hasNext()) {
      aliases.put(
          declared.next(),
          inner ->
              inner.variable(
                  clause.kind() == JmlClause.Kind.SIGNALS ? Special.THROWN : Special.RESULT));
    }
    return scope.forClause(typed, aliases);
  }
}
