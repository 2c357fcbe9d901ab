package dev.korat.jml.translate;

import com.palantir.javapoet.CodeBlock;
import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import dev.korat.jml.check.Program;
import dev.korat.jml.check.Unrunnable;
import dev.korat.jml.translate.Code.Precedence;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Lambdas and method references, each as a lambda of the raw functional interface. */
final class Lambdas {
  private Lambdas() {}

  static Code translate(Tree tree, TypeMirror type, Scope scope) {
    JavaTypes types = scope.types();
    if (!types.canName(type)) {
      throw new Unrunnable("its lambda has a type that a test cannot name");
    }
    ExecutableElement method = abstractMethod(types.element(type), scope);
    ExecutableType actual = memberType(type, method, scope);
    ExecutableType raw = memberType(types.erase(type), method, scope);
    List<Code> parameters = new ArrayList<>();
    for (int i = 0; i < raw.getParameterTypes().size(); i++) {
      Element declared =
          tree instanceof LambdaExpressionTree lambda
              ? scope.program().elementOf(lambda.getParameters().get(i))
              : null;
      Code like =
          scope
              .valueOf(raw.getParameterTypes().get(i))
              .withActual(actual.getParameterTypes().get(i));
      parameters.add(
          scope
              .locals()
              .declare(
                  declared == null ? new Object() : declared,
                  declared == null ? "it" : declared.getSimpleName(),
                  like));
    }
    TypeMirror result = actual.getReturnType();
    UnaryOperator<Code> returned =
        value ->
            result.getKind() == TypeKind.VOID ? value : Conversions.convert(value, result, scope);
    CodeBlock body;
    if (!(tree instanceof LambdaExpressionTree lambda)) {
      body = returned.apply(reference((MemberReferenceTree) tree, parameters, scope)).text();
    } else if (lambda.getBody() instanceof BlockTree block) {
      body =
          CodeBlock.of(
              "{\n$>$L$<}",
              Statements.body(block, returned, result.getKind() != TypeKind.VOID, scope));
    } else {
      body = returned.apply(Expressions.translate(lambda.getBody(), scope)).text();
    }
    CodeBlock text = CodeBlock.of("($T) ($L) -> $L", types.name(type), Code.list(parameters), body);
    return Code.of(text, Precedence.LOOSEST, types.erase(type)).withActual(type);
  }

  private static ExecutableType memberType(TypeMirror type, ExecutableElement method, Scope scope) {
    return (ExecutableType) scope.program().types().asMemberOf((DeclaredType) type, method);
  }

  private static ExecutableElement abstractMethod(TypeElement type, Scope scope) {
    List<ExecutableElement> methods =
        ElementFilter.methodsIn(scope.program().elements().getAllMembers(type));
    return methods.stream()
        .filter(m ->
            m.getModifiers().contains(Modifier.ABSTRACT)
                && !m.toString()
                    .matches("equals\\(java.lang.Object\\)|hashCode\\(\\)|toString\\(\\)"))
        .filter(m ->
            methods.stream()
                .noneMatch(other ->
                    JavaTypes.owner(other).getKind().isInterface()
                        && scope.program().elements().overrides(other, m, type)))
        .findFirst()
        .orElseThrow();
  }

  private static Code reference(MemberReferenceTree tree, List<Code> parameters, Scope scope) {
    Program program = scope.program();
    ExpressionTree qualifier = tree.getQualifierExpression();
    TypeMirror type = program.typeOf(qualifier);
    if (tree.getMode() == MemberReferenceTree.ReferenceMode.NEW
        && type instanceof ArrayType array) {
      Code component = Conversions.classOf(array.getComponentType(), scope);
      return Code.primary(
              scope.type(Object.class),
              "$T.newInstance($L, $L)",
              Array.class,
              component.text(),
              Conversions.unbox(parameters.get(0), scope).text())
          .withActual(type);
    }
    ExecutableElement method = (ExecutableElement) program.elementOf(tree);
    List<Code> arguments = parameters;
    Code receiver = null;
    if (JavaTypes.isConstructor(method)) {
      receiver = Calls.outerOf(JavaTypes.owner(method), scope);
    } else if (!JavaTypes.isStatic(method) && namesType(qualifier, program)) {
      receiver = parameters.get(0).withActual(type);
      arguments = parameters.subList(1, parameters.size());
    } else if (!JavaTypes.isStatic(method)) {
      receiver = Expressions.translate(qualifier, scope);
    }
    boolean member =
        receiver != null && !JavaTypes.isConstructor(method) && type.getKind() == TypeKind.DECLARED;
    ExecutableType signature =
        member ? memberType(type, method, scope) : (ExecutableType) method.asType();
    Code result =
        Calls.apply(method, receiver, false, signature.getParameterTypes(), arguments, scope);
    return JavaTypes.isConstructor(method) ? result : result.withActual(signature.getReturnType());
  }

  private static boolean namesType(Tree qualifier, Program program) {
    boolean name = qualifier instanceof IdentifierTree || qualifier instanceof MemberSelectTree;
    return name
        ? !(program.elementOf(qualifier) instanceof VariableElement)
        : qualifier instanceof ParameterizedTypeTree || qualifier instanceof ArrayTypeTree;
  }
}
