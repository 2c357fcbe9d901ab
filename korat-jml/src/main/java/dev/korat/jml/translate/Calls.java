package dev.korat.jml.translate;

import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import dev.korat.jml.check.Program;
import dev.korat.jml.check.Unrunnable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Method calls and {@code new} in a specification. */
final class Calls {
  /** The JDK's mutable classes whose state {@link OldState} has no way to copy and put back. */
  private static final Pattern UNRECORDED =
      Pattern.compile(
          "java\\.(io\\.(?!File$|Serializable|\\w*Exception).*|nio\\.(?!ByteBuffer)\\w*Buffer|net\\.\\w*Socket"
              + "|util\\.(\\w*(Iterator|Random|Calendar|Statistics)|Enumeration|Scanner|String(Joiner|Tokenizer)|regex\\.Matcher)"
              + "|util\\.concurrent\\.(?!TimeUnit|atomic\\.Atomic(Integer|Long|Boolean|Reference)$).*)");

  /** Their methods that change nothing, and so can be called on an input before the call. */
  private static final Pattern OBSERVER =
      Pattern.compile(
          "(has|is)[A-Z]\\w*|\\w+Index|available|remaining|position|limit|countTokens|length|size|sum|toString|get(Count|Sum|Min|Max|Average|Time\\w*)");

  private Calls() {}

  static Code invocation(MethodInvocationTree call, Scope scope) {
    Program program = scope.program();
    ExecutableElement method = (ExecutableElement) program.elementOf(call.getMethodSelect());
    Tree qualifier =
        call.getMethodSelect() instanceof MemberSelectTree select ? select.getExpression() : null;
    if (qualifier != null
        && qualifier.toString().matches("(.*\\.)?super")
        && isOverridden(method, scope)) {
      throw new Unrunnable("a test cannot call an overridden method through super");
    }
    Code receiver = Expressions.receiver(qualifier, method, scope);
    boolean observes =
        call.getArguments().isEmpty() && OBSERVER.matcher(method.getSimpleName()).matches();
    if ((scope.state() == Scope.State.OLD || (scope.state() == Scope.State.EARLY && !observes))
        && receiver != null
        && !(qualifier instanceof MethodInvocationTree)
        && isUnrecorded(receiver.actual(), scope)) {
      throw new Unrunnable(
          "the old state of the "
              + scope.types().simpleName(receiver.actual())
              + " cannot be brought back; compute the value in an old clause");
    }
    List<Code> arguments =
        call.getArguments().stream()
            .map(argument -> Expressions.translate(argument, scope))
            .toList();
    // In a sequence of sequences, only the declared types tell an element from a second sequence.
    boolean ofSequence = qualifier != null && Trees.isSequence(qualifier, program);
    List<? extends TypeMirror> parameters =
        !ofSequence && program.typeOf(call.getMethodSelect()) instanceof ExecutableType type
            ? type.getParameterTypes()
            : declared(method);
    if (receiver != null
        && scope.state() == Scope.State.AFTER
        && method.getSimpleName().contentEquals("stream")
        && scope.types().isA(receiver.actual(), Collection.class)) {
      // Entering the old state refills the collection, which a stream over it would not survive.
      return Code.primary(
              scope.type(Stream.class),
              "$T.stream($L.toArray())",
              Arrays.class,
              Conversions.convert(receiver, scope.type(Collection.class), scope).target())
          .withExact(false);
    }
    return apply(method, receiver, Expressions.isThis(qualifier), parameters, arguments, scope);
  }

  static boolean isUnrecorded(TypeMirror type, Scope scope) {
    JavaTypes types = scope.types();
    String name = types.erase(type).toString();
    boolean container = types.isA(type, Collection.class) || types.isA(type, Map.class);
    return !container && type.getKind() == TypeKind.DECLARED && UNRECORDED.matcher(name).matches();
  }

  private static boolean isOverridden(ExecutableElement method, Scope scope) {
    return scope.types().lineage(scope.file().subject).stream()
        .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream())
        .anyMatch(
            other -> scope.program().elements().overrides(other, method, scope.file().subject));
  }

  static Code creation(NewClassTree creation, Scope scope) {
    ExecutableElement constructor = (ExecutableElement) scope.program().elementOf(creation);
    TypeElement type = JavaTypes.owner(constructor);
    Code outer =
        creation.getEnclosingExpression() != null
            ? Expressions.translate(creation.getEnclosingExpression(), scope)
            : outerOf(type, scope);
    List<Code> arguments =
        creation.getArguments().stream()
            .map(argument -> Expressions.translate(argument, scope))
            .toList();
    return apply(constructor, outer, false, declared(constructor), arguments, scope);
  }

  static @Nullable Code outerOf(TypeElement type, Scope scope) {
    return JavaTypes.isInner(type)
        ? Members.enclosing(outer -> scope.types().isA(outer, JavaTypes.owner(type)), scope)
        : null;
  }

  static List<TypeMirror> declared(ExecutableElement method) {
    return method.getParameters().stream().map(Element::asType).toList();
  }

  /** A call with the arguments as they were written, before any are packed into an array. */
  static Code apply(
      ExecutableElement method,
      @Nullable Code receiver,
      boolean onThis,
      List<? extends TypeMirror> parameters,
      List<Code> written,
      Scope scope) {
    if (receiver != null
        && receiver.actual().getKind() == TypeKind.ARRAY
        && method.getSimpleName().contentEquals("clone")) {
      Code array = Conversions.convert(receiver, receiver.actual(), scope);
      return array.as("$L.clone()", array.target()).withExact(array.exact());
    }
    List<Code> arguments =
        method.isVarArgs() ? packed(method, parameters, written, scope) : written;
    if (scope.program().model(method) != null) {
      return Models.use(method, receiver, onThis, arguments, scope);
    }
    Code result = Members.call(method, receiver, parameters, arguments, false, scope);
    boolean size =
        result.type().getKind() == TypeKind.INT
            && arguments.isEmpty()
            && method.getSimpleName().contentEquals("length")
            && JavaTypes.owner(method).getQualifiedName().contentEquals("java.lang.String");
    return size ? result.withRange(Range.COUNT) : result;
  }

  private static List<Code> packed(
      ExecutableElement method,
      List<? extends TypeMirror> parameters,
      List<Code> written,
      Scope scope) {
    int last = parameters.size() - 1;
    TypeMirror array = parameters.get(last);
    if (written.size() == parameters.size()
        && scope.types().isA(written.get(last).actual(), array)) {
      return written;
    }
    ArrayType type =
        (ArrayType) (scope.types().canName(array) ? array : declared(method).get(last));
    List<Code> arguments = new ArrayList<>(written.subList(0, last));
    arguments.add(Expressions.array(type, written.subList(last, written.size()), scope));
    return arguments;
  }
}
