package dev.korat.engine.concolic;

import dev.korat.engine.symbolic.Op;
import dev.korat.engine.symbolic.Term;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A query as Z3 reads it. */
final class Problem {
  private final Smt smt;
  private final String text;
  private final Set<Term> fixed = new HashSet<>();

  Problem(Query query) {
    this.smt =
        new Smt("x", Stream.concat(query.kept().stream(), Stream.of(query.flipped())).toList());
    this.text =
        smt.declarations()
            + "(assert "
            + smt.all(smt.hold(query.kept()) + smt.is(query.flipped(), false))
            + ")";
    Stream.concat(
            query.kept().stream().filter(Term::isTrue),
            Stream.of(query.flipped()).filter(truth -> !truth.isTrue()))
        .filter(
            truth -> truth.op() == Op.EQUAL && truth.operands().stream().anyMatch(Term::isConstant))
        .flatMap(truth -> truth.operands().stream().map(Term::asVariable))
        .filter(Objects::nonNull)
        .forEach(fixed::add);
  }

  /** Whether a condition gives the variable its value. */
  boolean isFixed(int variable) {
    return fixed.contains(variables().get(variable));
  }

  /** The assertions that all variables but those in a range stay as they were in the run. */
  String freeing(int from, int to) {
    return variables().stream()
        .filter(each -> !variables().subList(from, to).contains(each) && !fixed.contains(each))
        .map(each ->
            "(assert (= %s %s))"
                .formatted(smt.name(each), Smt.literal(each.unsigned(), each.width())))
        .collect(Collectors.joining());
  }

  String text() {
    return text;
  }

  long circuits() {
    return smt.circuits();
  }

  List<Term> variables() {
    return smt.variables();
  }

  List<String> names() {
    return smt.variables().stream().map(smt::name).toList();
  }

  /** The number that some bits are to a variable. */
  long valueOf(int variable, BigInteger bits) {
    Term term = variables().get(variable);
    int spare = term.op() == Op.SIGNED_VARIABLE ? Long.SIZE - term.width() : 0;
    return bits.longValue() << spare >> spare;
  }

  Map<Term, Long> byVariable(List<BigInteger> values) {
    Map<Term, Long> solution = new LinkedHashMap<>();
    for (int i = 0; i < values.size(); i++) {
      solution.put(variables().get(i), valueOf(i, values.get(i)));
    }
    return solution;
  }

  /** The assertion that a variable is no further from 0 than the bound, which must fit its type. */
  String within(int variable, long bound) {
    Term term = variables().get(variable);
    String name = smt.name(term);
    String most = Smt.literal(BigInteger.valueOf(bound), term.width());
    return term.op() == Op.SIGNED_VARIABLE
        ? "(assert (bvsle %s %s))(assert (bvsge %1$s (bvneg %2$s)))".formatted(name, most)
        : "(assert (bvule %s %s))".formatted(name, most);
  }
}
