package dev.korat.engine.concolic;

import dev.korat.engine.symbolic.Term;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** All the states of an object that one path through a sequence of calls can leave. */
public final class SymbolicState {
  private final List<Term> values;
  private final List<Term> conditions;

  /** Takes the terms of the object's fields and cells, in an order that its shape fixes. */
  public SymbolicState(List<Term> values, Trace trace) {
    this.values = values;
    this.conditions = Query.slice(trace.conditions(), values);
  }

  /** Whether each state of another with the same shape is one of these. False if unsure. */
  public boolean subsumes(SymbolicState other, Solver solver) {
    for (int i = 0; i < values.size(); i++) {
      Term a = values.get(i);
      Term b = other.values.get(i);
      if (a.width() != b.width() || (a.isConstant() && !a.value().equals(b.value()))) {
        return false;
      }
    }
    Smt own = smt("y");
    Smt its = other.smt("x");
    StringBuilder equal = new StringBuilder(own.hold(conditions));
    // A variable that is a field can only have the other's value there, which spares a quantifier.
    Map<Term, String> given = new LinkedHashMap<>();
    for (int i = 0; i < values.size(); i++) {
      String value = its.name(other.values.get(i));
      equal.append("(= %s %s)".formatted(own.name(values.get(i)), value));
      Term variable = values.get(i).asVariable();
      if (variable != null) {
        given.putIfAbsent(
            variable,
            "(%s ((_ extract %s 0) %s))"
                .formatted(own.name(variable), variable.width() - 1, value));
      }
    }
    String among = own.all(equal.toString());
    String open = own.forEachVariable("(%s %s)", variable -> !given.containsKey(variable));
    among = open.isEmpty() ? among : "(exists (" + open + ") " + among + ")";
    among =
        given.isEmpty() ? among : "(let (" + String.join("", given.values()) + ") " + among + ")";
    return solver.refutes(
        its.declarations()
            + "(assert "
            + its.all(its.hold(other.conditions) + "(not " + among + ")")
            + ")");
  }

  private Smt smt(String prefix) {
    return new Smt(prefix, Stream.concat(values.stream(), conditions.stream()).toList());
  }
}
