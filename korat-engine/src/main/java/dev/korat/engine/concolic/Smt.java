package dev.korat.engine.concolic;

import dev.korat.engine.symbolic.Op;
import dev.korat.engine.symbolic.Term;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Some terms in SMT-LIB. They are named by their order alone, so the same problem is the same text
 * in any run.
 */
final class Smt {
  private final Map<Term, String> names = new HashMap<>();
  private final List<Term> variables = new ArrayList<>();
  private final StringBuilder bindings = new StringBuilder();
  private int bound;
  private long circuits;

  Smt(String prefix, Collection<Term> roots) {
    Set<Term> all = new HashSet<>(roots);
    Deque<Term> open = new ArrayDeque<>(roots);
    while (!open.isEmpty()) {
      open.pop().operands().stream().filter(all::add).forEach(open::push);
    }
    for (Term term : all.stream().sorted(Comparator.comparingInt(Term::number)).toList()) {
      if (term.isConstant()) {
        names.put(term, literal(term.unsigned(), term.width()));
      } else if (term.isVariable()) {
        names.put(term, prefix + variables.size());
        variables.add(term);
      } else {
        names.put(term, prefix + "t" + bound++);
        circuits += circuitOf(term);
        bindings.append("(let ((").append(name(term)).append(' ').append(form(term)).append("))");
      }
    }
  }

  private static long circuitOf(Term term) {
    boolean scales =
        term.op() == Op.MULTIPLY && term.operands().stream().anyMatch(Term::isConstant);
    boolean grows = term.op() == Op.MULTIPLY || term.op() == Op.DIVIDE || term.op() == Op.REMAINDER;
    return (scales ? 2L : grows ? 8L : 0L) * term.width() * term.width();
  }

  /** Roughly what it takes to turn the products and quotients into bits, in Z3's units of work. */
  long circuits() {
    return circuits;
  }

  private String form(Term term) {
    String text =
        term.op()
            .template()
            .replace("$more", String.valueOf(term.width() - term.operands().get(0).width()))
            .replace("$last", String.valueOf(term.width() - 1));
    for (int i = 0; i < term.operands().size(); i++) {
      text = text.replace("$" + i, name(term.operands().get(i)));
    }
    return text;
  }

  static String literal(BigInteger unsigned, int width) {
    return "(_ bv" + unsigned + " " + width + ")";
  }

  String name(Term term) {
    return Objects.requireNonNull(names.get(term));
  }

  List<Term> variables() {
    return variables;
  }

  /** The pattern takes the name and the sort of each variable. */
  String forEachVariable(String pattern, Predicate<Term> wanted) {
    return variables.stream()
        .filter(wanted)
        .map(each -> pattern.formatted(name(each), "(_ BitVec " + each.width() + ")"))
        .collect(Collectors.joining());
  }

  String declarations() {
    return forEachVariable("(declare-const %s %s)", variable -> true);
  }

  /** That a truth has the value which it had in its run, or the other one. */
  String is(Term truth, boolean asInItsRun) {
    return "(= " + name(truth) + (truth.isTrue() == asInItsRun ? " #b1)" : " #b0)");
  }

  /** That all the truths have the values of their run. */
  String hold(List<Term> truths) {
    return truths.stream().map(truth -> is(truth, true)).collect(Collectors.joining(" "));
  }

  /** The conjunction of some formulas that use the names of the terms. */
  String all(String formulas) {
    return bindings + "(and true " + formulas + ")" + ")".repeat(bound);
  }
}
