package dev.korat.jml.translate;

import static dev.korat.jml.translate.Conversions.cast;
import static dev.korat.jml.translate.Conversions.convert;
import static dev.korat.jml.translate.JavaTypes.isStatic;
import static dev.korat.jml.translate.JavaTypes.owner;

import com.palantir.javapoet.CodeBlock;
import dev.korat.jml.check.Unrunnable;
import dev.korat.jml.translate.Locals.Special;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Uses of fields, methods and constructors: direct where Java allows it, else through an accessor.
 */
final class Members {
  private Members() {}

  /** The object that an unqualified member belongs to: this, or one that encloses it. */
  static @Nullable Code implicitReceiver(Element member, Scope scope) {
    boolean isPrivate = scope.program().is(member, Modifier.PRIVATE);
    return Models.isStatic(member, scope)
        ? null
        : enclosing(
            type -> isPrivate ? type.equals(owner(member)) : scope.types().isA(type, owner(member)),
            scope);
  }

  /** The innermost of this and its enclosing objects whose class passes a test. */
  static Code enclosing(Predicate<TypeElement> wanted, Scope scope) {
    TypeElement type = scope.owner();
    Code object = scope.variable(Special.SELF).withActual(type.asType());
    while (!wanted.test(type)) {
      object =
          outer(object, type, scope)
              .orElseThrow(
                  () -> new Unrunnable("the compiled class does not keep its enclosing object"));
      type = owner(type);
    }
    return object;
  }

  static Optional<Code> outer(Code object, TypeElement inner, Scope scope) {
    return JavaTypes.isInner(inner)
        ? scope
            .file()
            .module
            .outerField(inner)
            .map(field ->
                Accessors.read(inner, field, owner(inner).asType(), object, scope)
                    .withActual(owner(inner).asType()))
        : Optional.empty();
  }

  static Code read(VariableElement field, @Nullable Code receiver, Scope scope) {
    JavaTypes types = scope.types();
    TypeElement owner = owner(field);
    Object constant = field.getConstantValue();
    boolean direct = types.canAccess(field) && types.canName(owner.asType());
    if (constant != null && !direct) {
      return Conversions.literal(constant, field.asType(), scope);
    }
    if (isStatic(field)
        && constant == null
        && field.getKind() == ElementKind.FIELD
        && scope.file().module.owns(owner)) {
      scope.file().statics().add(owner);
    }
    String name = field.getSimpleName().toString();
    Code object = isStatic(field) ? null : receiver;
    if (!direct) {
      return Accessors.read(owner, name, field.asType(), object, scope).withActual(field.asType());
    }
    Code value = scope.valueOf(field.asType());
    // A subclass may hide the field, so the object is given the declaring class's own type.
    Code read =
        object == null
            ? value.as("$T.$N", types.name(owner.asType()), name)
            : value.as("$L.$N", Conversions.exactly(object, owner.asType(), scope).target(), name);
    return constant != null
        ? read.withRange(Conversions.rangeOf(constant))
        : read.withExact(isExact(field.asType(), scope));
  }

  /**
   * A call or a construction.
   *
   * @param parameters the types that the parameters have at this use
   * @param arguments one for each parameter; an inner class's enclosing object is the receiver
   * @param catches whether checked exceptions are caught around it
   */
  static Code call(
      ExecutableElement method,
      @Nullable Code receiver,
      List<? extends TypeMirror> parameters,
      List<Code> arguments,
      boolean catches,
      Scope scope) {
    JavaTypes types = scope.types();
    boolean constructs = JavaTypes.isConstructor(method);
    Code object =
        receiver == null || isStatic(method) || constructs
            ? null
            : typed(receiver, method, parameters, scope);
    boolean direct =
        types.canAccess(method)
            && (object == null
                ? types.canName(owner(method).asType())
                : types.isA(object.type(), owner(method).asType()))
            && !(constructs && receiver != null)
            && method.getParameters().stream().allMatch(p -> types.canName(p.asType()))
            && (catches
                || method.getThrownTypes().stream()
                    .allMatch(
                        t -> types.isA(t, RuntimeException.class) || types.isA(t, Error.class)));
    boolean overloaded = direct && isOverloaded(method, object, scope);
    List<Code> values =
        new ArrayList<>(constructs && receiver != null ? List.of(receiver) : List.of());
    for (int i = 0; i < arguments.size(); i++) {
      TypeMirror declared = method.getParameters().get(i).asType();
      TypeMirror parameter =
          types.canName(parameters.get(i)) && parameters.get(i).getKind() != TypeKind.NULL
              ? parameters.get(i)
              : declared;
      Code value = convert(arguments.get(i), parameter, scope);
      boolean pinned =
          overloaded
              || (!value.exact() && !isExact(declared, scope))
              || (method.isVarArgs() && i == arguments.size() - 1);
      values.add(direct && pinned ? Conversions.exactly(value, parameter, scope) : value);
    }
    return direct
        ? direct(method, object, values, scope)
        : Accessors.call(method, object, values, scope);
  }

  private static Code direct(
      ExecutableElement method, @Nullable Code object, List<Code> arguments, Scope scope) {
    TypeMirror owner = owner(method).asType();
    if (JavaTypes.isConstructor(method)) {
      return scope.valueOf(owner).as("new $T($L)", scope.types().name(owner), Code.list(arguments));
    }
    CodeBlock target =
        object == null ? CodeBlock.of("$T", scope.types().name(owner)) : object.target();
    return scope
        .valueOf(method.getReturnType())
        .as("$L.$L($L)", target, method.getSimpleName(), Code.list(arguments))
        .withExact(isExact(method.getReturnType(), scope));
  }

  /** The receiver with a type that has the method, and raw if its type arguments would object. */
  private static Code typed(
      Code receiver, ExecutableElement method, List<? extends TypeMirror> parameters, Scope scope) {
    JavaTypes types = scope.types();
    TypeMirror owner = owner(method).asType();
    boolean awkward =
        parameters.stream().anyMatch(p -> !types.canName(p) || p.getKind() == TypeKind.TYPEVAR);
    if (awkward && types.canName(owner) && !owner(method).getTypeParameters().isEmpty()) {
      return Conversions.exactly(receiver, owner, scope);
    }
    if (types.isA(receiver.type(), owner)
        && (receiver.exact() || types.canName(receiver.actual()))) {
      return receiver;
    }
    return cast(
        receiver,
        types.canName(receiver.actual()) && types.isA(receiver.actual(), owner)
            ? receiver.actual()
            : owner,
        scope);
  }

  private static boolean isOverloaded(
      ExecutableElement method, @Nullable Code object, Scope scope) {
    TypeElement site =
        object != null && object.type().getKind() == TypeKind.DECLARED
            ? scope.types().element(object.type())
            : owner(method);
    List<? extends Element> members =
        JavaTypes.isConstructor(method)
            ? site.getEnclosedElements()
            : scope.program().elements().getAllMembers(site);
    return members.stream()
        .anyMatch(member ->
            member instanceof ExecutableElement other
                && other.getSimpleName().equals(method.getSimpleName())
                && other.getParameters().size() == method.getParameters().size()
                && !scope.program().isSpecOnly(other)
                && !parameters(other, scope).equals(parameters(method, scope)));
  }

  private static List<String> parameters(ExecutableElement method, Scope scope) {
    return method.getParameters().stream()
        .map(p -> scope.program().types().erasure(p.asType()).toString())
        .toList();
  }

  private static boolean isExact(TypeMirror declared, Scope scope) {
    return declared.getKind() == TypeKind.VOID
        || scope.types().same(declared, scope.types().visible(declared));
  }
}
