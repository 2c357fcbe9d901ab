package dev.korat.engine.search;

import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.finitization.Scalar;
import dev.korat.engine.hook.Past;
import dev.korat.engine.hook.Tracked;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** The field or cell behind one slot, with the value that a call left in it. */
@SuppressWarnings("ReferenceEquality") // A location changes when it holds another object.
final class Change {
  private final Slot slot;
  private final Object object;

  /** Null for a cell. */
  private final @Nullable Field field;

  /** The number of the field or cell in its object. */
  private final int number;

  private final @Nullable Scalar primitive;
  private long bits;
  private @Nullable Object reference;

  Change(Slot slot) {
    this.slot = slot;
    this.object = slot.holder.instance();
    Class<?> type;
    if (slot.holder.shape instanceof ClassShape shape) {
      this.field = shape.field(slot.index);
      this.number = shape.fieldNumber(slot.index);
      field.setAccessible(true);
      type = field.getType();
    } else {
      this.field = null;
      this.number = slot.index;
      type = object.getClass().getComponentType();
    }
    this.primitive = type.isPrimitive() ? Scalar.of(type) : null;
  }

  /** Notes what the location holds now as its new value, and says whether that is a change. */
  boolean note() {
    if (primitive == null) {
      reference = readReference();
      return reference != slot.value();
    }
    bits = readBits(primitive);
    return !same(primitive, bits, slot.constant.bits());
  }

  boolean isIn(Past.Locations locations) {
    return locations.has(object, field == null ? null : field.getName(), number);
  }

  boolean holdsOld() {
    return holds(slot.constant.bits(), slot.value());
  }

  boolean holdsNew() {
    return holds(bits, reference);
  }

  private boolean holds(long wantedBits, @Nullable Object wanted) {
    return primitive == null
        ? readReference() == wanted
        : same(primitive, readBits(primitive), wantedBits);
  }

  void putOld() {
    slot.holder.install(slot, slot.value());
  }

  void putNew() {
    if (slot.holder instanceof ArrayNode array) {
      array.put(number, bits, reference);
    } else {
      ((Tracked) object).korat$put(number, -slot.id, bits, reference);
    }
  }

  /** As the boxes compare: all NaNs are the same, and the two zeros are not. */
  private static boolean same(Scalar type, long a, long b) {
    return a == b
        || switch (type) {
          case FLOAT ->
              Float.compare(Float.intBitsToFloat((int) a), Float.intBitsToFloat((int) b)) == 0;
          case DOUBLE ->
              Double.compare(Double.longBitsToDouble(a), Double.longBitsToDouble(b)) == 0;
          default -> false;
        };
  }

  private @Nullable Object readReference() {
    try {
      return field == null ? ((@Nullable Object[]) object)[number] : field.get(object);
    } catch (IllegalAccessException e) {
      throw new LinkageError("cannot read " + field, e);
    }
  }

  private long readBits(Scalar type) {
    try {
      return field == null ? readCell(type) : readField(type, field);
    } catch (IllegalAccessException e) {
      throw new LinkageError("cannot read " + field, e);
    }
  }

  private long readField(Scalar type, Field from) throws IllegalAccessException {
    return switch (type) {
      case BOOLEAN -> from.getBoolean(object) ? 1 : 0;
      case FLOAT -> Float.floatToRawIntBits(from.getFloat(object));
      case DOUBLE -> Double.doubleToRawLongBits(from.getDouble(object));
      case BYTE, SHORT, CHAR, INT, LONG -> from.getLong(object);
    };
  }

  private long readCell(Scalar type) {
    return switch (type) {
      case INT -> ((int[]) object)[number];
      case LONG -> ((long[]) object)[number];
      case BOOLEAN -> ((boolean[]) object)[number] ? 1 : 0;
      case BYTE -> ((byte[]) object)[number];
      case CHAR -> ((char[]) object)[number];
      case SHORT -> ((short[]) object)[number];
      case FLOAT -> Float.floatToRawIntBits(((float[]) object)[number]);
      case DOUBLE -> Double.doubleToRawLongBits(((double[]) object)[number]);
    };
  }
}
