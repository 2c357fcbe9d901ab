package dev.korat.jml.translate;

import com.palantir.javapoet.CodeBlock;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.tree.YieldTree;
import dev.korat.jml.check.Unrunnable;
import dev.korat.jml.translate.Code.Precedence;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.lang.model.element.Element;
import javax.lang.model.type.ArrayType;
import org.jspecify.annotations.Nullable;

/** The statements of model methods, block lambdas and switch expressions. */
final class Statements {
  private final CodeBlock.Builder out;
  private final UnaryOperator<Code> returned;
  private final Scope scope;

  /** Takes the conversion for what {@code return} or {@code yield} gives. */
  Statements(CodeBlock.Builder out, UnaryOperator<Code> returned, Scope scope) {
    this.out = out;
    this.returned = returned;
    this.scope = scope.silent();
  }

  static CodeBlock body(
      BlockTree block, UnaryOperator<Code> returned, boolean hasResult, Scope scope) {
    CodeBlock.Builder out = CodeBlock.builder();
    Statements statements = new Statements(out, returned, scope);
    if (hasResult && Trees.any(block, SwitchTree.class::isInstance)) {
      // Javac cannot see that a translated switch is exhaustive, nor must it see that it is.
      statements.nest("if (true)", block);
      out.add("throw new $T();\n", IllegalStateException.class);
    } else {
      block.getStatements().forEach(statements::write);
    }
    return out.build();
  }

  void write(Tree tree) {
    if (tree instanceof BlockTree) {
      nest("", tree);
    } else if (tree instanceof VariableTree variable) {
      declare(variable);
    } else if (tree instanceof ExpressionStatementTree statement) {
      out.add("$L;\n", Expressions.translate(statement.getExpression(), scope).text());
    } else if (tree instanceof IfTree choice) {
      nest(CodeBlock.of("if ($L)", test(choice.getCondition())), choice.getThenStatement());
      if (choice.getElseStatement() != null) {
        nest("else", choice.getElseStatement());
      }
    } else if (tree instanceof SwitchTree choice) {
      Switches.statement(choice.getExpression(), choice.getCases(), this, out, scope);
    } else if (tree instanceof LabeledStatementTree labeled) {
      out.add("$L:\n", labeled.getLabel());
      write(labeled.getStatement());
    } else if (!(tree instanceof EmptyStatementTree) && !loop(tree)) {
      jump(tree);
    }
  }

  private boolean loop(Tree tree) {
    switch (tree) {
      case WhileLoopTree loop ->
          nest(CodeBlock.of("while ($L)", test(loop.getCondition())), loop.getStatement());
      case DoWhileLoopTree loop -> {
        nest("do", loop.getStatement());
        out.add("while ($L);\n", test(loop.getCondition()));
      }
      case ForLoopTree loop -> {
        CodeBlock start = start(loop.getInitializer());
        CodeBlock condition =
            loop.getCondition() == null ? CodeBlock.of("") : test(loop.getCondition());
        nest(
            CodeBlock.of("for ($L; $L; $L)", start, condition, start(loop.getUpdate())),
            loop.getStatement());
      }
      case EnhancedForLoopTree loop -> forEach(loop);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** The first or last part of a for statement's header. */
  private CodeBlock start(List<? extends StatementTree> statements) {
    List<CodeBlock> parts = new ArrayList<>();
    for (StatementTree statement : statements) {
      parts.add(
          statement instanceof VariableTree variable
              ? declarator(variable, parts.isEmpty())
              : Expressions.translate(((ExpressionStatementTree) statement).getExpression(), scope)
                  .text());
    }
    return CodeBlock.join(parts, ", ");
  }

  private void forEach(EnhancedForLoopTree loop) {
    Code source = Expressions.translate(loop.getExpression(), scope);
    Element variable = scope.program().elementOf(loop.getVariable());
    Code like =
        scope.types().erase(source.actual()) instanceof ArrayType array
            ? scope.valueOf(array.getComponentType())
            : scope
                .valueOf(scope.type(Object.class))
                .withActual(scope.types().boxed(variable.asType()));
    Code element = like.as("$L", scope.locals().newName("element"));
    out.beginControlFlow(
        "for ($T $L : $L)",
        scope.types().name(element.type()),
        element.text(),
        Conversions.convert(source, source.actual(), scope).text());
    Code declared =
        scope.locals().declare(variable, variable.getSimpleName(), scope.valueOf(variable));
    out.add(
        "$T $L = $L;\n",
        scope.types().name(declared.type()),
        declared.text(),
        Conversions.assign(element, declared, scope).text());
    contents(loop.getStatement());
    out.endControlFlow();
  }

  private void jump(Tree tree) {
    switch (tree) {
      case ReturnTree exit -> giveBack(exit.getExpression());
      case YieldTree exit -> giveBack(exit.getValue());
      case BreakTree exit ->
          out.add("break$L;\n", exit.getLabel() == null ? "" : " " + exit.getLabel());
      case ContinueTree exit ->
          out.add("continue$L;\n", exit.getLabel() == null ? "" : " " + exit.getLabel());
      case ThrowTree exit -> {
        Code thrown =
            Conversions.convert(
                Expressions.translate(exit.getExpression(), scope),
                scope.type(Throwable.class),
                scope);
        out.add("throw new $T($L);\n", IllegalStateException.class, thrown.text());
      }
      default ->
          throw new Unrunnable("Korat does not run this kind of statement in a specification");
    }
  }

  void giveBack(@Nullable Tree value) {
    out.add(
        "return$L;\n",
        value == null
            ? ""
            : CodeBlock.of(" $L", returned.apply(Expressions.translate(value, scope)).text()));
  }

  private void declare(VariableTree variable) {
    out.add("$L;\n", declarator(variable, true));
  }

  private CodeBlock declarator(VariableTree tree, boolean typed) {
    Element element = scope.program().elementOf(tree);
    Code variable = scope.locals().declare(element, tree.getName(), scope.valueOf(element));
    CodeBlock name =
        typed
            ? CodeBlock.of("$T $L", scope.types().name(variable.type()), variable.text())
            : variable.text();
    return tree.getInitializer() == null
        ? name
        : CodeBlock.of(
            "$L = $L",
            name,
            Conversions.assign(Expressions.translate(tree.getInitializer(), scope), variable, scope)
                .text());
  }

  void nest(Object header, Tree body) {
    out.add("$L$L{\n", header, header.equals("") ? "" : " ").indent();
    contents(body);
    out.unindent().add("}\n");
  }

  private void contents(Tree body) {
    (body instanceof BlockTree block ? block.getStatements() : List.of(body)).forEach(this::write);
  }

  private CodeBlock test(Tree condition) {
    return Expressions.condition(condition, scope).text();
  }

  static boolean isAssignment(Tree tree) {
    return tree instanceof AssignmentTree
        || tree instanceof CompoundAssignmentTree
        || tree.getKind().name().endsWith("CREMENT");
  }

  /** An assignment to a local variable or a cell. A specification has no business with fields. */
  static Code assignment(Tree tree, Scope scope) {
    List<Tree> operands = Trees.children(tree);
    Tree place = Trees.withoutParentheses(operands.get(0));
    boolean local =
        place instanceof IdentifierTree
            && scope.locals().declares(scope.program().elementOf(place));
    if (!local && !(place instanceof ArrayAccessTree)) {
      throw new Unrunnable("it assigns to a variable that is not its own");
    }
    Code variable = Expressions.translate(place, scope);
    Code value =
        operands.size() > 1
            ? Expressions.translate(operands.get(1), scope)
            : Conversions.literal(1, scope);
    String kind = tree.getKind().name();
    String operator =
        tree instanceof AssignmentTree
            ? ""
            : tree instanceof UnaryTree
                ? kind.endsWith("INCREMENT") ? "+" : "-"
                : Operators.symbol(tree.getKind());
    CodeBlock text;
    if (operator.isEmpty() || variable.isBig()) {
      Code result =
          operator.isEmpty()
              ? value
              : Operators.binary(variable, operator, value, variable.actual(), scope);
      text =
          CodeBlock.of(
              "$L = $L", variable.text(), Conversions.assign(result, variable, scope).text());
      if (kind.startsWith("POSTFIX")) {
        text =
            CodeBlock.of(
                "($L).$L($T.ONE)",
                text,
                operator.equals("+") ? "subtract" : "add",
                BigInteger.class);
      }
    } else if (tree instanceof UnaryTree) {
      text =
          kind.startsWith("PREFIX")
              ? CodeBlock.of("$L$L", operator.repeat(2), variable.text())
              : CodeBlock.of("$L$L", variable.text(), operator.repeat(2));
    } else {
      Code operand =
          value.isBig()
              ? Conversions.wrap(value, scope.type(long.class), scope)
              : variable.isReference() ? value : Conversions.unbox(value, scope);
      text = CodeBlock.of("$L $L= $L", variable.text(), operator, operand.text());
    }
    return new Code(
        text, Precedence.LOOSEST, variable.type(), variable.actual(), variable.range(), true);
  }
}
