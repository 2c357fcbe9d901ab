package dev.korat.jml.check;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/**
 * A clause as typed Java trees.
 *
 * @param parameters the method's, then the {@code old} variables, then the result or exception
 * @param declared the variable that each operand initialises
 * @param text gives the JML that a tree stands for, as it was typed
 */
public record TypedClause(
    TypeElement owner,
    List<? extends VariableElement> parameters,
    List<ExpressionTree> operands,
    List<VariableElement> declared,
    boolean javaMath,
    Function<Tree, String> text) {}
