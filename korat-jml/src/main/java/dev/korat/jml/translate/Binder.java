package dev.korat.jml.translate;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.YieldTree;
import dev.korat.jml.check.Program;
import java.util.List;
import java.util.Optional;

/**
 * A quantifier or {@code \let}, read back from the switch expression that stands for it.
 *
 * @param kind its keyword, without the backslash
 * @param term the marker that holds its range and body
 */
record Binder(String kind, List<VariableTree> variables, MethodInvocationTree term) {

  static Optional<Binder> of(Tree tree, Program program) {
    if (!(tree instanceof SwitchExpressionTree choice)
        || !Trees.term(Trees.withoutParentheses(choice.getExpression()), program)
            .equals("binder")) {
      return tree instanceof TypeCastTree cast
          ? of(cast.getExpression(), program)
          : Optional.empty();
    }
    List<? extends StatementTree> statements =
        ((BlockTree) choice.getCases().get(0).getBody()).getStatements();
    MethodInvocationTree term =
        (MethodInvocationTree) ((YieldTree) statements.getLast()).getValue();
    List<VariableTree> variables =
        statements.subList(0, statements.size() - 1).stream()
            .map(VariableTree.class::cast)
            .toList();
    return Optional.of(new Binder(Trees.term(term, program), variables, term));
  }

  boolean isNumeric() {
    return !kind.matches("forall|exists|let");
  }

  Tree range() {
    return term.getArguments().get(term.getArguments().size() - 2);
  }

  Tree body() {
    return Trees.operand(term);
  }
}
