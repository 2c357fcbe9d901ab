package dev.korat.engine.sequence;

import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Scalar;
import dev.korat.engine.search.Fingerprints;
import dev.korat.engine.symbolic.Cells;
import dev.korat.engine.symbolic.Term;
import dev.korat.engine.symbolic.Tracker;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;

/**
 * An image that was taken in shadowed code.
 *
 * @param integers the term of each integer in it
 * @param rest a hash of all else
 */
record SymbolicImage(List<Term> integers, long rest) {
  /** The image must leave every primitive field out of its shape. */
  static SymbolicImage of(Image image, Tracker tracker) {
    List<Term> integers = new ArrayList<>();
    long rest = image.shape();
    for (Object value : image.values()) {
      Scalar scalar = Scalar.of(value.getClass());
      if (scalar == null || scalar.isFloating()) {
        rest = Fingerprints.mix(rest, Constant.hash(value.toString()));
      } else {
        long number = Constant.of((Serializable) value, 0).bits();
        int width = scalar == Scalar.LONG ? Long.SIZE : Integer.SIZE;
        integers.add(tracker.checked(tracker.memory.numberOf(value), number, width));
      }
    }
    int fields = 0;
    for (int i = 0; i < image.objects().size(); i++) {
      Object object = image.objects().get(i);
      for (Field field : image.layoutOf(i).primitives) {
        int width = Type.getType(field.getType()).getSize() * Integer.SIZE;
        integers.add(
            tracker.checked(
                tracker.memory.get(object, field.getName()), image.bits(fields++), width));
      }
      Cells cells = object.getClass().isArray() ? new Cells(tracker, object) : null;
      if (cells != null && cells.isIntegral()) {
        IntStream.range(0, Array.getLength(object)).mapToObj(cells::at).forEach(integers::add);
      }
    }
    return new SymbolicImage(integers, rest);
  }
}
