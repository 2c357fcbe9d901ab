package dev.korat.jml.translate;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import java.util.List;
import java.util.stream.Stream;

/** A conjunct of what a quantifier's values must satisfy: a tree, or its negation. */
record Condition(Tree tree, boolean positive) {

  /** Splits a tree, or its negation, into conjuncts in the order in which Java would test them. */
  static List<Condition> split(Tree parenthesized, boolean positive) {
    Tree tree = Trees.withoutParentheses(parenthesized);
    if (tree.getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
      return split(((UnaryTree) tree).getExpression(), !positive);
    }
    if (tree.getKind() == (positive ? Tree.Kind.CONDITIONAL_AND : Tree.Kind.CONDITIONAL_OR)) {
      BinaryTree both = (BinaryTree) tree;
      return Stream.concat(
              split(both.getLeftOperand(), positive).stream(),
              split(both.getRightOperand(), positive).stream())
          .toList();
    }
    boolean trivial =
        tree instanceof LiteralTree literal && Boolean.valueOf(positive).equals(literal.getValue());
    return trivial ? List.of() : List.of(new Condition(tree, positive));
  }

  /** Splits a range, where {@code &} also joins conjuncts. */
  static List<Condition> splitRange(Tree range) {
    return split(range, true).stream()
        .flatMap(c ->
            c.positive && c.tree.getKind() == Tree.Kind.AND
                ? Trees.children(c.tree).stream().flatMap(side -> splitRange(side).stream())
                : Stream.of(c))
        .toList();
  }

  /** The comparison that it makes, with a negation worked in; empty if it makes none. */
  String comparison() {
    String operator = tree instanceof BinaryTree ? Operators.symbol(tree.getKind()) : "";
    List<String> opposites = List.of("<", ">=", "<=", ">", "==", "!=");
    int index = opposites.indexOf(operator);
    return index < 0 ? "" : opposites.get(positive ? index : index ^ 1);
  }

  Code translate(Scope scope) {
    Code code = Expressions.condition(tree, scope);
    return positive ? code : code.not();
  }
}
