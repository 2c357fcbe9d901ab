package dev.korat.engine.search;

import dev.korat.engine.finitization.ClassShape;
import dev.korat.engine.hook.Tracked;
import java.lang.reflect.Field;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An object of one of the module's classes. */
final class ObjectNode extends Node {
  private final Object instance;
  private final int[] fieldNumbers;

  ObjectNode(ClassShape shape, Object instance) {
    super(shape);
    this.instance = instance;
    this.fieldNumbers =
        IntStream.range(0, shape.domains().size()).map(shape::fieldNumber).toArray();
  }

  /** Gives the fields that have no slot what a new object has in them. */
  @SuppressWarnings("ReferenceEquality") // A constructor may make an object refer to itself.
  void renew() {
    List<Field> fields = ((ClassShape) shape).renewedFields();
    Object model = fields.isEmpty() ? null : ((ClassShape) shape).instance(0, 0);
    for (Field field : fields) {
      try {
        Object value = field.get(model);
        field.set(instance, value == model ? instance : value);
      } catch (IllegalAccessException e) {
        throw new LinkageError("cannot set " + field, e);
      }
    }
  }

  @Override
  Object instance() {
    return instance;
  }

  @Override
  void install(Slot slot, @Nullable Object reference) {
    ((Tracked) instance)
        .korat$put(fieldNumbers[slot.index], -slot.id, slot.constant.bits(), reference);
  }

  @Override
  void arm(Slot slot) {
    ((Tracked) instance).korat$put(fieldNumbers[slot.index], slot.id, 0, null);
  }
}
