package dev.korat.jml.translate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.korat.jml.translate.Code.Precedence;
import dev.korat.support.Exact;
import dev.korat.support.Hidden;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Casts, boxing, and the moves between int, long and unbounded integers. */
final class Conversions {
  private Conversions() {}

  /**
   * A value as Java would pass it to a variable of a type. An integer that does not fit is
   * undefined.
   */
  static Code convert(Code code, TypeMirror target, Scope scope) {
    JavaTypes types = scope.types();
    if (target.getKind().isPrimitive()) {
      Code value = unbox(code, scope);
      Range room = Range.of(target.getKind());
      if (room != null && value.range() != null) {
        return narrow(value, types.erase(target), room, scope);
      }
      return value.isBig()
          ? Code.primary(
              types.erase(target), "$L.$LValue()", value.target(), types.simpleName(target))
          : value;
    }
    Code reference = code.isReference() ? code : box(code, target, scope);
    return types.isA(reference.type(), types.visible(target))
        ? reference
        : cast(reference, target, scope);
  }

  /** A value for a variable like the given one. */
  static Code assign(Code code, Code variable, Scope scope) {
    return variable.isBig()
        ? big(unbox(code, scope), scope)
        : convert(code, variable.actual(), scope);
  }

  /** A value for a variable that is set only once, and so can keep an integer that overflows it. */
  static Code keepingExact(Code code, TypeMirror declared, Scope scope) {
    Code value =
        Range.of(declared.getKind()) != null ? unbox(code, scope) : exactly(code, declared, scope);
    boolean narrower =
        value.range() != null
            && !value.isBig()
            && scope.program().types().isSubtype(value.type(), declared);
    return (narrower ? wrap(value, declared, scope) : value).withActual(declared);
  }

  /**
   * A converted value that javac sees as just the target type, so that it picks the right overload.
   */
  static Code exactly(Code code, TypeMirror target, Scope scope) {
    Code value = convert(code, target, scope);
    return value.exact() && scope.types().same(value.type(), scope.types().visible(target))
        ? value
        : cast(value, target, scope);
  }

  static Code cast(Code code, TypeMirror target, Scope scope) {
    TypeMirror visible = scope.types().visible(target);
    // After a reference type in parentheses, Java reads a sign as a binary operator.
    boolean signed =
        code.precedence() == Precedence.UNARY
            && code.type().getKind().isPrimitive()
            && !visible.getKind().isPrimitive();
    CodeBlock operand = code.within(signed ? Precedence.PRIMARY : Precedence.UNARY);
    return Code.of(
            CodeBlock.of("($T) $L", scope.types().name(visible), operand),
            Precedence.UNARY,
            visible)
        .withActual(code.actual());
  }

  /** The primitive in a box; any other value as it is. */
  static Code unbox(Code code, Scope scope) {
    TypeMirror primitive = code.isReference() ? scope.types().unboxed(code.actual()) : null;
    if (primitive == null) {
      return code;
    }
    Code box = convert(code, scope.types().boxed(primitive), scope);
    return Code.primary(
        primitive, "$L.$LValue()", box.target(), scope.types().simpleName(primitive));
  }

  private static Code box(Code code, TypeMirror target, Scope scope) {
    JavaTypes types = scope.types();
    TypeMirror wanted = types.unboxed(target);
    TypeMirror primitive =
        Objects.requireNonNull(wanted != null ? wanted : types.unboxed(code.actual()));
    TypeMirror box = types.boxed(primitive);
    return Code.primary(
        box, "$T.valueOf($L)", types.name(box), exactly(code, primitive, scope).text());
  }

  private static Code narrow(Code value, TypeMirror target, Range room, Scope scope) {
    if (!value.isBig() && scope.program().types().isSubtype(value.type(), target)) {
      return value;
    }
    Range range = value.integerRange();
    Code checked = value;
    if (!range.isWithin(room)) {
      if (value.isBig()) {
        checked = Code.primary(scope.type(long.class), "$T.toLong($L)", Exact.class, value.text());
      }
      if (target.getKind() != TypeKind.LONG) {
        checked = Code.primary(scope.type(int.class), "$T.toInt($L)", Exact.class, checked.text());
      }
    }
    return wrap(checked, target, scope).withRange(range.clampedTo(room));
  }

  /**
   * A number as a cast to a primitive type gives it: an integer that does not fit loses its high
   * bits.
   */
  static Code wrap(Code value, TypeMirror target, Scope scope) {
    Range room = Range.of(target.getKind());
    Code primitive = value;
    if (value.isBig()) {
      primitive =
          room == null
              ? Code.primary(scope.type(double.class), "$L.doubleValue()", value.target())
              : Code.primary(scope.type(long.class), "$L.longValue()", value.target());
    }
    Code result =
        primitive.type().getKind() == target.getKind() ? primitive : cast(primitive, target, scope);
    Range range = value.range();
    return result
        .withActual(target)
        .withRange(range != null && room != null && range.isWithin(room) ? range : room);
  }

  static Code big(Code value, Scope scope) {
    return value.isBig()
        ? value
        : Code.primary(
                scope.type(BigInteger.class), "$T.valueOf($L)", BigInteger.class, value.text())
            .withActual(value.actual())
            .withRange(value.range());
  }

  /** Whether a value is a non-null instance of a type. */
  static Code isInstance(Code value, TypeMirror type, Scope scope) {
    JavaTypes types = scope.types();
    TypeMirror bool = scope.type(boolean.class);
    Code object = convert(value, scope.type(Object.class), scope);
    if (!types.canName(type)) {
      return Code.primary(bool, "$L.isInstance($L)", classOf(type, scope).text(), object.text());
    }
    boolean related = types.isA(type, object.type()) || types.isA(object.type(), type);
    CodeBlock operand =
        (related && object.exact() ? object : cast(object, scope.type(Object.class), scope))
            .within(Precedence.RELATION);
    return Code.of(
        CodeBlock.of("$L instanceof $T", operand, types.name(type)), Precedence.RELATION, bool);
  }

  /** The {@code Class} object of a type. */
  static Code classOf(TypeMirror type, Scope scope) {
    JavaTypes types = scope.types();
    TypeMirror result = scope.type(Class.class);
    if (types.canName(type)) {
      return Code.primary(result, "$T.class", types.name(type)).withExact(false);
    }
    String name =
        types.erase(type).getKind() == TypeKind.ARRAY
            ? types.descriptor(type).replace('/', '.')
            : scope.file().module.binaryName(types.element(type));
    String constant =
        types
                .simpleName(types.erase(type))
                .replace("[]", "Array")
                .replaceAll("(?<=[a-z])(?=[A-Z])", "_")
                .toUpperCase(Locale.ROOT)
            + "_CLASS";
    CodeBlock value = CodeBlock.of("$T.type($T.class, $S)", Hidden.class, scope.file().name, name);
    return Code.primary(
        result,
        "$N",
        scope.file().constant(List.of("class", name), constant, ClassName.get(Class.class), value));
  }

  static Code literal(Object value, TypeMirror type, Scope scope) {
    String text = scope.program().elements().getConstantExpression(value);
    Precedence precedence =
        value instanceof Number && text.contains("/")
            ? Precedence.PRODUCT
            : text.startsWith("-") || text.startsWith("(") ? Precedence.UNARY : Precedence.PRIMARY;
    return Code.of(CodeBlock.of("$L", text), precedence, scope.types().erase(type))
        .withRange(rangeOf(value));
  }

  static Code literal(long value, Scope scope) {
    return (int) value == value
        ? literal((int) value, scope.type(int.class), scope)
        : literal(value, scope.type(long.class), scope);
  }

  /** The range of one integer constant; null for any other value. */
  static @Nullable Range rangeOf(Object constant) {
    if (constant instanceof Character c) {
      return Range.of(c, c);
    }
    return constant instanceof Number n && !(n instanceof Double || n instanceof Float)
        ? Range.of(n.longValue(), n.longValue())
        : null;
  }

  /** What a variable of a type holds when it has no value to hold. */
  static CodeBlock zero(TypeMirror type) {
    return CodeBlock.of(
        type.getKind() == TypeKind.BOOLEAN ? "false" : type.getKind().isPrimitive() ? "0" : "null");
  }
}
