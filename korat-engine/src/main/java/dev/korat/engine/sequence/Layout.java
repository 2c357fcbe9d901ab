package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Scalar;
import dev.korat.engine.hook.Hooks;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How to look at the objects of one class. */
final class Layout {
  private static final Pattern VALUES =
      Pattern.compile(
          "java\\.(lang\\.(String|Boolean|Byte|Short|Character|Integer|Long|Float|Double|Class)|math\\..*|time\\.(?!Clock|format).*|util\\.(UUID|Locale|Currency|Optional(Int|Long|Double)))");

  private static final Pattern TEXTS =
      Pattern.compile(
          "java\\.(lang\\.StringBu.*|io\\.StringWriter|util\\.(BitSet|concurrent\\.atomic\\.(Atomic(Integer|Long|Boolean).*|.*Adder)))");

  /** Nothing that a call does to these shows in a later one, but for chance. */
  private static final Pattern FIXTURES =
      Pattern.compile(
          "java\\.(lang\\.Object|nio\\.charset\\..*|time\\..*|util\\.(.*Random|.*Comparator.*|regex\\.Pattern|logging\\..*|concurrent\\.locks\\..*))"
              + "|(sun\\.nio\\.cs|org\\.slf4j|ch\\.qos\\.logback|org\\.apache\\.(commons\\.)?log\\w+)\\..*");

  /** What there is to see besides fields. */
  enum Kind {
    FIELDS,
    ARRAY,
    /** It cannot change, and its text says all about it. */
    VALUE,
    /** The same, but it can change. */
    TEXT,
    /** A collection, a map or a reference of the JDK's. */
    CONTAINER,
    FIXTURE,
    /** Nobody can tell whether two of them are alike. */
    OPAQUE
  }

  final Kind kind;
  final long name;
  final boolean rangeView;
  final Field[] references;
  final Field[] primitives;

  /** For each of the primitives, whether it is left out of a shape. */
  final boolean[] data;

  /** Takes a number for a class, such as a lambda's, whose name differs from run to run. */
  Layout(Class<?> type, Predicate<Field> holdsData, int number) {
    this.kind = kindOf(type);
    this.rangeView = type.getName().matches("java\\.util\\..*\\$\\w*Sub(List|Map|Set)");
    this.name = type.isHidden() ? number : Constant.hash(type.getName());
    List<Field> fields = new ArrayList<>();
    for (Class<?> at = type; kind != Kind.FIXTURE && isOpen(at); at = at.getSuperclass()) {
      Stream.of(Hooks.ownFields(at.getDeclaredFields()))
          .filter(field -> !Modifier.isStatic(field.getModifiers()))
          .forEach(fields::add);
    }
    fields.forEach(field -> field.setAccessible(true));
    this.references =
        fields.stream().filter(field -> !field.getType().isPrimitive()).toArray(Field[]::new);
    this.primitives =
        fields.stream().filter(field -> field.getType().isPrimitive()).toArray(Field[]::new);
    this.data = new boolean[primitives.length];
    for (int i = 0; i < data.length; i++) {
      data[i] = primitives[i].getType() != boolean.class && holdsData.test(primitives[i]);
    }
  }

  private static boolean isOpen(@Nullable Class<?> type) {
    return type != null
        && !type.isArray()
        && !type.getModule().isNamed()
        && !type.getName().startsWith("dev.korat.engine.hook.");
  }

  private static Kind kindOf(Class<?> type) {
    if (type.isArray()) {
      return Kind.ARRAY;
    }
    if (Enum.class.isAssignableFrom(type) || VALUES.matcher(type.getName()).matches()) {
      return Kind.VALUE;
    }
    if (FIXTURES.matcher(type.getName()).matches() || (type.isHidden() && !isOpen(type))) {
      return Kind.FIXTURE;
    }
    Class<?> base = type;
    while (isOpen(base)) {
      base = base.getSuperclass();
    }
    if (base != type && (base == Object.class || Modifier.isAbstract(base.getModifiers()))) {
      return Kind.FIELDS;
    }
    if (Stream.of(Collection.class, Map.class, Optional.class, AtomicReference.class)
        .anyMatch(each -> each.isAssignableFrom(type))) {
      return Kind.CONTAINER;
    }
    return TEXTS.matcher(type.getName()).matches() ? Kind.TEXT : Kind.OPAQUE;
  }

  /** The value of a primitive field, in a form that tells all its values apart. */
  static long bits(Field field, Object holder) throws IllegalAccessException {
    Class<?> type = field.getType();
    if (type == boolean.class) {
      return field.getBoolean(holder) ? 1 : 0;
    }
    return type == double.class || type == float.class
        ? Double.doubleToRawLongBits(field.getDouble(holder))
        : field.getLong(holder);
  }

  static void setBits(Field field, Object holder, long bits) throws IllegalAccessException {
    Scalar scalar = Objects.requireNonNull(Scalar.of(field.getType()));
    Constant value =
        scalar.isFloating()
            ? scalar.floating(Double.longBitsToDouble(bits), 0)
            : scalar.constant(bits, 0);
    field.set(holder, value.reference());
  }
}
