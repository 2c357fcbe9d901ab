package dev.korat.jml.translate;

import com.palantir.javapoet.CodeBlock;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import dev.korat.jml.api.Clause;
import dev.korat.jml.api.Target;
import dev.korat.jml.check.TypedClause;
import dev.korat.support.Probe;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * The conditions under which the clauses of one target say anything, so that the report can name
 * those that no input met. An implication's premise held whenever its conclusion is evaluated.
 *
 * <pre>!(size > 0) || (Probe.premise(1) &amp;&amp; first != null)</pre>
 */
final class Premises {
  private final int first;
  private final List<Target.Premise> marked = new ArrayList<>();

  /** By the part of each conclusion that is evaluated first. */
  private final IdentityHashMap<Tree, Target.Premise> found = new IdentityHashMap<>();

  /** They are numbered on from the spec cases. */
  Premises(int specCases) {
    this.first = specCases;
  }

  List<Target.Premise> all() {
    return List.copyOf(marked);
  }

  void keepOnly(int count) {
    marked.subList(count, marked.size()).clear();
  }

  /** Comes before a clause is translated. */
  void find(Clause clause, TypedClause typed) {
    found.clear();
    typed.operands().forEach(operand -> find(operand, clause, typed));
  }

  private void find(Tree tree, Clause clause, TypedClause typed) {
    if (tree instanceof BinaryTree either
        && tree.getKind() == Tree.Kind.CONDITIONAL_OR
        && either.getLeftOperand() instanceof UnaryTree not
        && not.getExpression() instanceof ParenthesizedTree premise
        && !(firstOf(either.getRightOperand()) instanceof LiteralTree)) {
      String text = Verdicts.shortened(typed.text().apply(premise.getExpression()));
      found.put(
          firstOf(either.getRightOperand()),
          new Target.Premise(clause, text + " was never true where the clause was checked"));
    }
    Trees.children(tree).forEach(child -> find(child, clause, typed));
  }

  private static Tree firstOf(Tree parenthesized) {
    Tree tree = Trees.withoutParentheses(parenthesized);
    return switch (tree.getKind()) {
      case LOGICAL_COMPLEMENT -> firstOf(((UnaryTree) tree).getExpression());
      case CONDITIONAL_AND, CONDITIONAL_OR -> firstOf(((BinaryTree) tree).getLeftOperand());
      default -> tree;
    };
  }

  /** A conclusion that a quantifier has turned into the bound of a loop never comes here. */
  Code mark(Tree tree, Code code, Scope scope) {
    Target.Premise premise = found.get(tree);
    if (premise == null) {
      return code;
    }
    Code probe =
        Code.primary(scope.type(boolean.class), "$T.premise($L)", Probe.class, numberOf(premise));
    return Operators.join("&&", List.of(probe, Conversions.unbox(code, scope)), scope);
  }

  /** The statements that judge a {@code signals} clause, once its exception has been thrown. */
  CodeBlock caught(Clause clause, CodeBlock verdict) {
    if (verdict.isEmpty()) {
      return verdict;
    }
    int number = numberOf(new Target.Premise(clause, "its exception was never thrown"));
    return CodeBlock.of("$T.premise($L);\n$L", Probe.class, number, verdict);
  }

  private int numberOf(Target.Premise premise) {
    if (!marked.contains(premise)) {
      marked.add(premise);
    }
    return first + marked.indexOf(premise);
  }
}
