package dev.korat.jml.translate;

import static dev.korat.jml.translate.Conversions.convert;

import com.palantir.javapoet.CodeBlock;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import dev.korat.jml.check.Program;
import dev.korat.jml.check.Unrunnable;
import dev.korat.jml.translate.Code.Precedence;
import dev.korat.support.Seq;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Translates a typed expression, and hands each special kind to the class that knows it. */
final class Expressions {
  private Expressions() {}

  static Code condition(Tree tree, Scope scope) {
    return Conversions.unbox(translate(tree, scope), scope);
  }

  static Code translate(Tree parenthesized, Scope scope) {
    Tree tree = Trees.withoutParentheses(parenthesized);
    Premises premises = scope.file().premises;
    Code code = shown(tree, scope);
    return premises == null ? code : premises.mark(tree, code, scope);
  }

  private static Code shown(Tree tree, Scope scope) {
    Function<Tree, String> parts = scope.parts();
    if (parts == null || !isPart(tree, scope)) {
      return plain(tree, scope);
    }
    Code value = plain(tree, scope.silent());
    if (value.range() != null && value.integerRange().isConstant()) {
      return value;
    }
    boolean widened =
        value.type().getKind() == TypeKind.BYTE || value.type().getKind() == TypeKind.SHORT;
    String part =
        tree instanceof SwitchExpressionTree ? "(" + parts.apply(tree) + ")" : parts.apply(tree);
    CodeBlock text =
        CodeBlock.of("$L.saw($S, $L)", scope.call(), Verdicts.shortened(part), value.text());
    return new Code(
        text,
        Precedence.PRIMARY,
        widened ? scope.type(int.class) : value.type(),
        value.actual(),
        value.range(),
        !value.isReference());
  }

  /** Whether a failure should show the value of this part of a clause. */
  private static boolean isPart(Tree tree, Scope scope) {
    Program program = scope.program();
    if (tree instanceof SwitchExpressionTree binder) {
      return Binder.of(binder, program).filter(Binder::isNumeric).isPresent();
    }
    VariableElement field = Trees.field(tree, program);
    return field != null
        ? field.getConstantValue() == null && field.getKind() != ElementKind.ENUM_CONSTANT
        : tree instanceof ArrayAccessTree
            || (tree instanceof MethodInvocationTree
                && !Trees.term(tree, program).matches("iff|subtype|type|bigint|lbl|.*_math"));
  }

  private static Code plain(Tree tree, Scope scope) {
    TypeMirror type = scope.program().typeOf(tree);
    if (tree instanceof LiteralTree literal) {
      return literal.getValue() == null
          ? Code.primary(type, "null")
          : Conversions.literal(literal.getValue(), type, scope);
    } else if (tree instanceof IdentifierTree || tree instanceof MemberSelectTree) {
      return name(tree, scope).withActual(type);
    } else if (tree instanceof BinaryTree binary) {
      return binary(binary, type, scope);
    } else if (Statements.isAssignment(tree)) {
      return Statements.assignment(tree, scope.silent());
    } else if (tree instanceof UnaryTree unary) {
      return Operators.unary(tree.getKind(), translate(unary.getExpression(), scope), type, scope);
    } else if (tree instanceof ConditionalExpressionTree choice) {
      return Operators.conditional(
          translate(choice.getCondition(), scope),
          translate(choice.getTrueExpression(), scope),
          translate(choice.getFalseExpression(), scope),
          type,
          scope);
    } else if (tree instanceof ArrayAccessTree access) {
      return cell(
              translate(access.getExpression(), scope), translate(access.getIndex(), scope), scope)
          .withActual(type);
    } else if (tree instanceof TypeCastTree cast) {
      return cast(translate(cast.getExpression(), scope), type, scope);
    } else if (tree instanceof InstanceOfTree test) {
      Code value = translate(test.getExpression(), scope.silent());
      return test.getPattern() == null
          ? Conversions.isInstance(value, scope.program().typeOf(test.getType()), scope)
          : Switches.matches(value, test.getPattern(), scope);
    } else if (tree instanceof SwitchExpressionTree choice) {
      return Binder.of(choice, scope.program())
          .map(binder -> Quantifiers.translate(binder, type, scope))
          .orElseGet(() -> Switches.expression(choice, type, scope));
    } else if (tree instanceof MethodInvocationTree call) {
      return (Trees.term(call, scope.program()).isEmpty()
              ? Calls.invocation(call, scope)
              : Terms.translate(call, scope))
          .withActual(type);
    } else if (tree instanceof NewClassTree creation) {
      return Calls.creation(creation, scope.silent()).withActual(type);
    } else if (tree instanceof NewArrayTree creation) {
      return array(creation, (ArrayType) type, scope.silent());
    } else if (Trees.isLambda(tree)) {
      return Lambdas.translate(tree, type, scope.silent());
    }
    throw new Unrunnable(
        "Korat does not run this kind of expression ("
            + tree.getKind().name().toLowerCase(Locale.ROOT).replace('_', ' ')
            + ")");
  }

  private static Code binary(BinaryTree tree, TypeMirror type, Scope scope) {
    Code left = translate(tree.getLeftOperand(), scope);
    Code right = translate(tree.getRightOperand(), scope);
    String operator = Operators.symbol(tree.getKind());
    if (operator.matches("[=!]=")
        && left.isReference()
        && right.isReference()
        && Trees.any(tree, part -> Trees.isSequence(part, scope.program()))) {
      Code same =
          Code.primary(
              scope.type(boolean.class), "$T.same($L, $L)", Seq.class, left.text(), right.text());
      return operator.equals("==") ? same : same.not();
    }
    return Operators.binary(left, operator, right, type, scope);
  }

  private static Code name(Tree tree, Scope scope) {
    Program program = scope.program();
    Tree qualifier = tree instanceof MemberSelectTree select ? select.getExpression() : null;
    String name =
        (tree instanceof MemberSelectTree select
                ? select.getIdentifier()
                : ((IdentifierTree) tree).getName())
            .toString();
    if (name.equals("this") || name.equals("super")) {
      return Members.enclosing(
          type -> qualifier == null || type.equals(program.elementOf(qualifier)), scope);
    }
    if (qualifier != null && name.equals("class")) {
      return Conversions.classOf(program.typeOf(qualifier), scope);
    }
    if (qualifier != null
        && scope.types().erase(program.typeOf(qualifier)).getKind() == TypeKind.ARRAY) {
      Code array = convert(translate(qualifier, scope), program.typeOf(qualifier), scope);
      return Code.primary(scope.type(int.class), "$L.length", array.target())
          .withRange(Range.COUNT);
    }
    VariableElement field = Trees.field(tree, program);
    if (field == null) {
      return scope.variable(program.elementOf(tree));
    }
    Code receiver = receiver(qualifier, field, scope);
    return program.model(field) != null
        ? Models.use(field, receiver, isThis(qualifier), List.of(), scope)
        : Members.read(field, receiver, scope);
  }

  /** The object whose member is used; null for a static member. */
  static @Nullable Code receiver(@Nullable Tree qualifier, Element member, Scope scope) {
    if (qualifier == null) {
      return Members.implicitReceiver(member, scope);
    }
    return Models.isStatic(member, scope) ? null : translate(qualifier, scope);
  }

  static boolean isThis(@Nullable Tree qualifier) {
    return qualifier == null
        || (qualifier instanceof IdentifierTree name && name.getName().contentEquals("this"));
  }

  static Code cell(Code array, Code index, Scope scope) {
    TypeMirror component = ((ArrayType) scope.types().erase(array.actual())).getComponentType();
    Code cells = convert(array, array.actual(), scope);
    return scope
        .valueOf(component)
        .as("$L[$L]", cells.target(), convert(index, scope.type(int.class), scope).text())
        .withExact(
            component.getKind().isPrimitive()
                || (cells.exact()
                    && scope.types().same(cells.type(), scope.types().visible(array.actual()))));
  }

  private static Code cast(Code value, TypeMirror type, Scope scope) {
    if (type.getKind().isPrimitive()) {
      boolean general = value.isReference() && scope.types().unboxed(value.actual()) == null;
      return Conversions.wrap(
          Conversions.unbox(general ? value.withActual(scope.types().boxed(type)) : value, scope),
          type,
          scope);
    }
    Code object = convert(value, scope.type(Object.class), scope);
    if (scope.types().canName(type)) {
      return Conversions.cast(object, type, scope).withActual(type);
    }
    return Code.primary(
            scope.type(Object.class),
            "$L.cast($L)",
            Conversions.classOf(type, scope).text(),
            object.text())
        .withActual(type);
  }

  private static Code array(NewArrayTree creation, ArrayType type, Scope scope) {
    if (creation.getInitializers() != null) {
      return array(
          type,
          creation.getInitializers().stream().map(element -> translate(element, scope)).toList(),
          scope);
    }
    CodeBlock.Builder dimensions = CodeBlock.builder();
    Iterator<? extends ExpressionTree> sizes = creation.getDimensions().iterator();
    TypeMirror element = nameable(type, scope);
    for (;
        element.getKind() == TypeKind.ARRAY;
        element = ((ArrayType) element).getComponentType()) {
      dimensions.add(
          "[$L]",
          sizes.hasNext()
              ? convert(translate(sizes.next(), scope), scope.type(int.class), scope).text()
              : "");
    }
    return Code.of(
        CodeBlock.of("new $T$L", scope.types().name(element), dimensions.build()),
        Precedence.UNARY,
        scope.types().erase(type));
  }

  static Code array(ArrayType type, List<Code> elements, Scope scope) {
    List<Code> values =
        elements.stream().map(element -> convert(element, type.getComponentType(), scope)).toList();
    return Code.of(
        CodeBlock.of("new $T {$L}", scope.types().name(nameable(type, scope)), Code.list(values)),
        Precedence.UNARY,
        scope.types().erase(type));
  }

  private static TypeMirror nameable(ArrayType type, Scope scope) {
    if (!scope.types().canName(type)) {
      throw new Unrunnable("it makes an array of a type that a test cannot name");
    }
    return type;
  }
}
