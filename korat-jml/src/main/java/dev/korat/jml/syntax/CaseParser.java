package dev.korat.jml.syntax;

import dev.korat.jml.api.Clause;
import dev.korat.jml.scan.Keywords;
import dev.korat.jml.syntax.SpecCase.Behavior;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A method's specification: cases joined by {@code also}, perhaps nested. */
final class CaseParser {
  private static final int MAX_CASES = 1000;
  private static final Set<String> JOINS = Keywords.words("also implies_that for_example");

  /** The clauses of one flattened case, and the one that tells it from its neighbours. */
  private record Branch(List<JmlClause> clauses, @Nullable Clause first) {}

  private final Cursor in;
  private final ClauseParser clauses;
  private final Runnable skipBetweenClauses;

  /** Takes what reads past the modifiers and foreign comments that may lie between two clauses. */
  CaseParser(Cursor in, ClauseParser clauses, Runnable skipBetweenClauses) {
    this.in = in;
    this.clauses = clauses;
    this.skipBetweenClauses = skipBetweenClauses;
  }

  /** One top-level case, with the {@code also} before it, as flat cases. */
  List<SpecCase> next() {
    if (JOINS.contains(in.keyword())) {
      in.next();
      return List.of();
    }
    Behavior behavior =
        switch (in.keyword()) {
          case "normal_behavior" -> Behavior.NORMAL;
          case "exceptional_behavior" -> Behavior.EXCEPTIONAL;
          default -> Behavior.ANY;
        };
    if (in.at("|}")) {
      throw Rejection.error(
          in.peek(), "This |} closes nothing. Remove it, or add the {| before it.");
    }
    if (in.at("model_program")) {
      throw Rejection.cannotRun(in.peek(), "a model program is not run");
    }
    boolean inherited = in.index() == 0 || !in.previous().is("code");
    Clause heading =
        in.keyword().endsWith("behavior")
            ? new Clause(in.peek().text(), in.next().position())
            : null;
    List<SpecCase> cases = new ArrayList<>();
    for (Branch branch : body(List.of())) {
      Clause first = branch.first() != null ? branch.first() : heading;
      if (first != null) {
        cases.add(new SpecCase(behavior, inherited, heading, first, branch.clauses()));
      }
    }
    return List.copyOf(cases);
  }

  private List<Branch> body(List<JmlClause> outerDeclarations) {
    List<JmlClause> declarations = new ArrayList<>(outerDeclarations);
    List<Branch> branches = List.of(new Branch(List.of(), null));
    for (skipBetweenClauses.run(); in.at("{|") || in.atCaseClause(); skipBetweenClauses.run()) {
      if (in.at("{|")) {
        branches = product(branches, in.nested(() -> group(declarations)), true);
        continue;
      }
      for (JmlClause clause : clauses.clause(List.of())) {
        clause.setDeclarations(List.copyOf(declarations));
        if (clause.variable() != null && clause.kind() == JmlClause.Kind.OLD) {
          declarations.add(clause);
        }
        branches = product(branches, List.of(new Branch(List.of(clause), clause.typed())), false);
      }
    }
    return branches;
  }

  private List<Branch> group(List<JmlClause> declarations) {
    List<Branch> branches = new ArrayList<>();
    in.expect("{|");
    do {
      branches.addAll(body(declarations));
    } while (in.skip("also"));
    in.expect("|}");
    return branches;
  }

  private List<Branch> product(List<Branch> before, List<Branch> after, boolean nested) {
    if ((long) before.size() * after.size() > MAX_CASES) {
      throw Rejection.error(
          in.previous(), "The specification has more than " + MAX_CASES + " cases. Merge some.");
    }
    List<Branch> product = new ArrayList<>();
    for (Branch a : before) {
      for (Branch b : after) {
        Clause first = a.first() == null || (nested && b.first() != null) ? b.first() : a.first();
        product.add(
            new Branch(Stream.concat(a.clauses().stream(), b.clauses().stream()).toList(), first));
      }
    }
    return product;
  }
}
