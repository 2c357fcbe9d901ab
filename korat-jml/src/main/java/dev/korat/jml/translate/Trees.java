package dev.korat.jml.translate;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import dev.korat.jml.check.Program;
import dev.korat.support.Seq;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/** Questions about javac's trees that several translators ask. */
final class Trees {
  private Trees() {}

  static Tree withoutParentheses(Tree tree) {
    return tree instanceof ParenthesizedTree parenthesized
        ? withoutParentheses(parenthesized.getExpression())
        : tree;
  }

  /** The direct children of a tree, whatever its kind. */
  static List<Tree> children(Tree tree) {
    List<Tree> children = new ArrayList<>();
    tree.accept(
        new TreeScanner<@Nullable Void, @Nullable Void>() {
          @Override
          public @Nullable Void scan(@Nullable Tree child, @Nullable Void unused) {
            if (child != null) {
              children.add(child);
            }
            return null;
          }
        },
        null);
    return children;
  }

  /** Whether a tree, or any below it, passes a test. */
  static boolean any(Tree tree, Predicate<Tree> test) {
    if (test.test(tree)) {
      return true;
    }
    for (Tree child : children(tree)) {
      if (any(child, test)) {
        return true;
      }
    }
    return false;
  }

  /** The name of the JML term that a tree stands for, without the backslash; else empty. */
  static String term(Tree tree, Program program) {
    if (!(tree instanceof MethodInvocationTree call)
        || !Program.isMarker(program.elementOf(call.getMethodSelect()))) {
      return "";
    }
    String name = ((MemberSelectTree) call.getMethodSelect()).getIdentifier().toString();
    return name.equals("same") || name.equals("fold")
        ? ((LiteralTree) call.getArguments().get(0)).getValue().toString()
        : name;
  }

  /**
   * The last argument of a term, which is the value of {@code \old} and the body of a quantifier.
   */
  static ExpressionTree operand(Tree term) {
    List<? extends ExpressionTree> arguments = ((MethodInvocationTree) term).getArguments();
    return arguments.getLast();
  }

  /** The field that a tree names, if it names one. */
  static @Nullable VariableElement field(Tree tree, Program program) {
    boolean name = tree instanceof IdentifierTree || tree instanceof MemberSelectTree;
    return name
            && program.elementOf(tree) instanceof VariableElement variable
            && variable.getKind().isField()
            && !variable.getSimpleName().toString().matches("this|super|class")
        ? variable
        : null;
  }

  static boolean isSequence(Tree tree, Program program) {
    return program.typeOf(tree) instanceof DeclaredType type
        && type.asElement().toString().equals(Seq.class.getName());
  }

  static boolean isLambda(Tree tree) {
    return tree instanceof LambdaExpressionTree || tree instanceof MemberReferenceTree;
  }
}
