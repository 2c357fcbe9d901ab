package dev.korat.engine.search;

import dev.korat.engine.finitization.ArrayShape;
import dev.korat.engine.finitization.Scalar;
import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** An array. It has no room for marks, so the candidate looks it up on each access. */
final class ArrayNode extends Node {
  final Object array;
  private final @Nullable Scalar primitive;

  ArrayNode(ArrayShape shape, int length) {
    super(shape);
    Class<?> cell = shape.type().getComponentType();
    this.array = Array.newInstance(cell, length);
    this.primitive = cell.isPrimitive() ? Scalar.of(cell) : null;
  }

  @Override
  Object instance() {
    return array;
  }

  @Override
  void install(Slot slot, @Nullable Object reference) {
    put(slot.index, slot.constant.bits(), reference);
  }

  void put(int i, long bits, @Nullable Object reference) {
    if (primitive == null) {
      ((@Nullable Object[]) array)[i] = reference;
      return;
    }
    switch (primitive) {
      case INT -> ((int[]) array)[i] = (int) bits;
      case LONG -> ((long[]) array)[i] = bits;
      case BOOLEAN -> ((boolean[]) array)[i] = bits != 0;
      case BYTE -> ((byte[]) array)[i] = (byte) bits;
      case CHAR -> ((char[]) array)[i] = (char) bits;
      case SHORT -> ((short[]) array)[i] = (short) bits;
      case FLOAT -> ((float[]) array)[i] = Float.intBitsToFloat((int) bits);
      case DOUBLE -> ((double[]) array)[i] = Double.longBitsToDouble(bits);
    }
  }
}
